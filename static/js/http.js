/**
 * Both requests resolve for every status, and reject only when no answer came.
 * The body is null when the answer is not JSON, such as a proxy's error page.
 * @typedef {{status: number, body: any}} Reply
 * @typedef {{keepalive?: boolean, signal?: AbortSignal}} Options
 */

/** @param {string} usual The cookie's usual name. The page says if this site has another. */
export function cookie(usual) {
  const name = document.documentElement.getAttribute(`data-cookie-${usual}`) ?? usual;
  const pair = document.cookie.split("; ").find((each) => each.startsWith(`${name}=`));
  return pair?.slice(name.length + 1) ?? "";
}

/**
 * @param {string} url
 * @param {Options} [options]
 */
export function getJson(url, options) {
  return request(url, { ...options, cache: "no-store", headers: { Accept: "application/json" } });
}

/**
 * @param {string} url
 * @param {unknown} body
 * @param {Options} [options]
 */
export function postJson(url, body, options) {
  const headers = { "Content-Type": "application/json", "X-CSRFToken": cookie("csrftoken") };
  return request(url, { ...options, method: "POST", headers, body: JSON.stringify(body) });
}

/**
 * @param {string} url
 * @param {RequestInit} init
 * @returns {Promise<Reply>}
 */
async function request(url, init) {
  const response = await fetch(url, init);
  const text = await response.text();
  try {
    return { status: response.status, body: JSON.parse(text) };
  } catch {
    return { status: response.status, body: null };
  }
}
