// An invisible element for each of the app's controls and texts, in its place, for screen readers.

/**
 * @typedef {object} Described
 * @property {string} id
 * @property {string | null} role Plain text has none.
 * @property {string} name
 * @property {string | null} description
 * @property {[left: number, top: number, width: number, height: number]} rect
 * @property {boolean} isDisabled
 * @property {boolean | null} isPressed Null unless it is a switch.
 * @property {boolean} isLive Whether a change is spoken at once.
 * @property {boolean} hasFocus
 */

/** @type {Map<string, HTMLElement>} An element is kept from frame to frame, so that a reader keeps its place. */
let elements = new Map();
/** @type {(id: string) => void} */
let onClick;

/** @param {typeof onClick} listener Only a screen reader can click these: the pointer goes through them. */
export function listen(listener) {
  onClick = listener;
}

/** @param {string} json */
export function show(json) {
  /** @type {Described[]} */
  const all = JSON.parse(json);
  const mirror = /** @type {HTMLElement} */ (document.querySelector("#mirror"));
  const before = elements;
  elements = new Map(all.map(({ id }) => [id, before.get(id) ?? create(id)]));
  for (const [id, element] of before) {
    if (!elements.has(id)) element.remove();
  }
  let next = mirror.firstElementChild;
  for (const described of all) {
    const element = /** @type {HTMLElement} */ (elements.get(described.id));
    describe(element, described);
    if (element === next) next = next.nextElementSibling;
    else mirror.insertBefore(element, next);
  }
  // The canvas keeps the real focus, as it takes the keys.
  const focused = all.find(({ hasFocus }) => hasFocus);
  set(/** @type {Element} */ (document.querySelector("canvas")), "aria-activedescendant", focused && `n${focused.id}`);
}

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
function create(id) {
  return Object.assign(document.createElement("div"), { id: `n${id}`, onclick: () => onClick(id) });
}

/**
 * @param {HTMLElement} element
 * @param {Described} described
 */
function describe(element, { role, name, description, rect, isDisabled, isPressed, isLive }) {
  const [left, top, width, height] = rect;
  set(element, "style", `left:${left}px;top:${top}px;width:${width}px;height:${height}px`);
  set(element, "role", role);
  set(element, "aria-label", role === null || role === "status" ? null : name);
  set(element, "aria-description", description);
  set(element, "aria-disabled", isDisabled ? "true" : null);
  set(element, "aria-pressed", isPressed?.toString());
  set(element, "aria-live", isLive ? "polite" : null);
  if (element.textContent !== name) element.textContent = name;
}

/**
 * Leaves an attribute alone if it is right already, or a reader might speak it again.
 * @param {Element} element
 * @param {string} name
 * @param {string | null | undefined} value
 */
function set(element, name, value) {
  if (value === null || value === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}
