// The messages of page.ftl, which the server has put in the page.

const words = JSON.parse(document.getElementById("words").textContent);

export const lang = document.documentElement.lang;

export const t = (key, values = {}) => words[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);

export const percent = new Intl.NumberFormat(lang, { style: "percent", maximumFractionDigits: 0 }).format;
