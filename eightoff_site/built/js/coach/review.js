import{find as c}from"../site.js";import{accuracyOf as r}from"../common/accuracy.js";const t=c("#accuracy");r(t.dataset.game??"").then(a=>{t.textContent=a??"–"});
