// Building and updating elements. Strings always become text nodes, never markup.

const SVG_TAGS = new Set(["svg", "g", "path", "line", "circle", "rect", "text"]);
const LIVE = new Set(["value", "checked", "selected"]);
const properties = new WeakMap();

/** `h("button.primary", {onclick}, "Play")`. Attributes and children that are null or false are left out. */
export function h(spec, attributes, ...children) {
  if (attributes?.constructor !== Object) return h(spec, {}, attributes, ...children);
  const [tag, ...classes] = spec.split(".");
  const element = SVG_TAGS.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  const { is = {}, style, ...rest } = attributes;
  classes.push(...Object.keys(is).filter((name) => is[name]));
  if (classes.length) element.setAttribute("class", classes.join(" "));
  if (style) element.style.cssText = style;
  const own = {};
  for (const [name, value] of Object.entries(rest)) {
    if (name.startsWith("on") || LIVE.has(name)) own[name] = value;
    else if (name.startsWith("aria-") && value != null) element.setAttribute(name, value);
    else if (value != null && value !== false)
      element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...nodes(children));
  properties.set(element, own);
  return Object.assign(element, own);
}

/** Give `parent` these children, keeping the elements that stay, and so focus, scrolling and half-made clicks. */
export function patch(parent, ...children) {
  match(parent, nodes(children));
}

function childrenOf(parent) {
  const found = [];
  for (let node = parent.firstChild; node; node = node.nextSibling) found.push(node);
  return found;
}

function match(parent, wanted) {
  const present = childrenOf(parent);
  wanted.forEach((node, index) => {
    const old = present[index];
    if (old === node) return;
    if (!old) parent.append(node);
    else if (old.nodeName !== node.nodeName) old.replaceWith(node);
    else if (old.nodeType !== Node.TEXT_NODE) update(old, node);
    else if (old.data !== node.data) old.data = node.data;
  });
  present.slice(wanted.length).forEach((node) => node.remove());
}

function update(old, fresh) {
  for (const name of old.getAttributeNames())
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const name of fresh.getAttributeNames()) {
    const value = fresh.getAttribute(name);
    if (old.getAttribute(name) === value) continue;
    if (name === "style")
      old.style.cssText = value; // the security policy forbids the attribute
    else old.setAttribute(name, value);
  }
  if (old.firstChild || fresh.firstChild) match(old, childrenOf(fresh));
  const own = properties.get(fresh);
  for (const name in properties.get(old)) if (name.startsWith("on")) old[name] = null;
  for (const name in own) {
    const typing = name === "value" && old === document.activeElement;
    if (!typing) old[name] = own[name];
  }
  properties.set(old, own);
}

function nodes(children) {
  return children
    .flat(Infinity)
    .filter((child) => child != null && child !== false && child !== "")
    .map((child) => (child instanceof Node ? child : document.createTextNode(child)));
}

export const range = (length) => Array.from({ length }, (_, index) => index);

export const button = (label, onclick, attributes = {}) =>
  h("button", { type: "button", onclick, ...attributes }, label);

export const primary = (label, onclick, attributes = {}) =>
  button(label, onclick, { is: { primary: true }, ...attributes });

export const link = (label, onclick, attributes = {}) =>
  button(label, onclick, { is: { link: true }, ...attributes });

export const field = (label, control) => h("label.field", h("span", label), control);

/** A button of this `kind` that asks for files, and gives `accept` a list of them. */
export function filePicker(kind, text, label, accept, multiple = false) {
  const onchange = async ({ target }) => {
    if (target.files.length) await accept([...target.files]);
    target.value = "";
  };
  return [
    kind(text, ({ currentTarget }) => currentTarget.nextSibling.click()),
    h("input", { type: "file", hidden: true, multiple, "aria-label": label, onchange }),
  ];
}

/** `options` are pairs of a value and its label. `change` gets the value itself, not its text. */
export function select(options, current, change, attributes = {}) {
  return h(
    "select",
    { onchange: (event) => change(options[event.target.selectedIndex][0]), ...attributes },
    options.map(([value, label]) => h("option", { selected: value === current }, label)),
  );
}

/** A modal dialog that removes itself when it closes. */
export function openDialog(title) {
  const body = h("div.dialog-body");
  const dialog = h(
    "dialog",
    { "aria-label": title, onclose: () => dialog.remove() },
    h("h2", title),
    body,
  );
  document.body.append(dialog);
  return { dialog, body };
}

/** Scroll the page, no further than it takes to show the element. */
export function reveal(element) {
  element?.scrollIntoView({ block: "nearest", behavior: calm() ? "instant" : "smooth" });
}

export const calm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
