// The browser's history, with an entry for each place on the way from Home to the screen on show. An entry's
// state holds the path up to its place. The address never changes, except for a link, which is taken out of it.

/** @type {string[]} The app's path. */
let wanted = [];
/** Whether the history is going back because the app did, and not because the player asked. */
let isCatchingUp = false;

/** @returns {string[]} */
function here() {
  return history.state?.path ?? [];
}

/** @param {(path: string[]) => void} onTravel Told where Back, Forward or a reload has led. */
export function listen(onTravel) {
  addEventListener("popstate", () => {
    // A link makes an entry of its own, which has no state yet.
    if (!history.state) return;
    if (!isCatchingUp) return onTravel(here());
    isCatchingUp = false;
    catchUp();
  });
  if (here().length > 0) onTravel(here());
}

/** @param {string[]} path */
export function show(path) {
  wanted = path;
  catchUp();
}

/** Takes a link out of the address, or a reload would start its game again. */
export function dropLink() {
  const path = wanted.length > 0 ? [...wanted, "link"] : [];
  history.replaceState({ path }, "", location.pathname + location.search);
  // From Home, the link's table will take this entry over.
  if (wanted.length > 1) catchUp();
}

function catchUp() {
  if (isCatchingUp) return;
  const path = here();
  let shared = 0;
  while (shared < path.length && path[shared] === wanted[shared]) shared++;
  const surplus = path.length - shared;
  // The first entry is never gone back from: what lies before it is another site.
  if (path.length === 0 || (surplus === 1 && shared < wanted.length)) {
    history.replaceState({ path: wanted.slice(0, ++shared) }, "");
  } else if (surplus > 0) {
    isCatchingUp = true;
    history.go(Math.max(shared, 1) - path.length);
    return;
  }
  while (shared < wanted.length) history.pushState({ path: wanted.slice(0, ++shared) }, "");
}
