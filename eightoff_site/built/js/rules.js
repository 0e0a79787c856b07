import{cardFace as f}from"./game/shared.js";import{findAll as o}from"./site.js";for(const a of o("[data-face]"))a.append(f(a.dataset.face??""));
