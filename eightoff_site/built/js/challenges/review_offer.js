import{find as t}from"../site.js";import{sendChallenge as n}from"../common/sending.js";import"../common/dialog.js";const e=t("#challenge-offer");e.addEventListener("click",()=>n(e.dataset.game??""));
