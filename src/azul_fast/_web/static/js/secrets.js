// A frame as one seat sees it. A piece that it has not seen shows only its first letter: its back.

const kept = new WeakMap(); // by frame and then by seat, so that a frame keeps its identity

export const isHidden = (name) => name.includes("?");

/** `shown` is the position's text as that seat knows it. With null, it is what every seat knows. */
export function seenBy(frame, seat) {
  const secrets = seat === null ? frame.secrets : [frame.secrets[seat]];
  const names = secrets.flatMap((each) => each.names);
  if (!names.length) return frame;
  if (!kept.has(frame)) kept.set(frame, {});
  return (kept.get(frame)[seat] ??= disguised(frame, names, secrets));
}

function disguised(frame, names, secrets) {
  const hide = (name) => (names.includes(name) ? name[0].padEnd(name.length, "?") : name);
  const { table, move, event, why } = frame;
  const told = JSON.stringify({ table, move, event, why }).replace(/[A-Z]+/g, hide);
  const [{ position }] = secrets.toSorted((one, other) => other.names.length - one.names.length);
  return { ...frame, ...JSON.parse(told), shown: position };
}
