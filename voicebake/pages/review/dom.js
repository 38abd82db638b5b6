// Builds elements. Users' text enters the page only here, and only as text.

const UNPRINTABLE = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;

/** Control characters spelt out, so that none hides or reorders what a reviewer signs. */
function printable(text) {
  return text.replace(UNPRINTABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

function byId(id) {
  return document.getElementById(id);
}

/** `name` is a tag and its classes, as in "p.banner.bad". Children that are false or empty are left out. */
function element(name, ...children) {
  const [tag, ...classes] = name.split(".");
  const made = document.createElement(tag);
  made.classList.add(...classes.filter(Boolean));
  return fill(made, children);
}

function fill(parent, ...children) {
  const fragment = document.createDocumentFragment();
  for (const child of children.flat(Infinity).filter(Boolean)) {
    fragment.append(child instanceof Node ? child : printable(String(child)));
  }
  parent.replaceChildren(fragment);
  return parent;
}

function withProperties(target, properties) {
  return Object.assign(target, properties);
}

function button(classes, onclick, ...children) {
  return withProperties(element(`button.${classes}`, children), { type: "button", onclick });
}

function keyCap(key) {
  return withProperties(element("kbd", key), { ariaHidden: "true" });
}

function counted(number, noun) {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}

function dotted(...parts) {
  return parts.flat().filter(Boolean).join(" · ");
}

const DATA = JSON.parse(byId("data").textContent);
