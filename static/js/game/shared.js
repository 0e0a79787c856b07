// The build fills this file with every module that the table shares with other pages. The table
// names it, so that the browser fetches it at once, and not after the script that imports it.
export {};
