// Highlights YAML as it is typed. Text reaches the page only through `textContent`, never as markup.

const PAUSE_MS = 700;
const HOLD_MS = 100;
const TOKEN = new RegExp(
  [
    /(?<comment>(?<!\S)#.*)/,
    /(?<string>(?<![^\s[{,])(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*'))/,
    /(?<key>(?<![^\s[{,])[\w-]+(?=:(?:\s|$)))/,
    /(?<constant>(?<![^\s[{,])(?:true|false|null|\d[\d.]*%?)(?![^\s\]},]))/,
    /(?<mark>[[\]{}]|(?<!\S)(?:-|[>|][-+]?)(?!\S))/,
  ]
    .map((part) => part.source)
    .join("|"),
  "g",
);

const indentOf = (line) => line.search(/\S|$/);

function highlighted(line, isProse) {
  const row = document.createElement("div");
  let done = 0;
  for (const match of isProse ? [] : line.matchAll(TOKEN)) {
    const span = document.createElement("span");
    span.className = Object.keys(match.groups).find((name) => match.groups[name]);
    span.textContent = match[0];
    row.append(line.slice(done, match.index), span);
    done = match.index + match[0].length;
  }
  row.append(line.slice(done));
  return row;
}

// Redraws only the lines between the first and the last that changed, so that a long playbook stays quick.
function paint(lines, text) {
  let proseUnder = Infinity;
  const wanted = text.split("\n").map((line) => {
    const isProse = indentOf(line) > proseUnder;
    if (!isProse && line.trim()) proseUnder = /:\s+[>|][-+]?\s*$/.test(line) ? line.search(/[^\s-]/) : Infinity;
    return { line, isProse };
  });
  const rows = [...lines.children];
  const same = (row, { line, isProse }) => row.line === line && row.isProse === isProse;
  const most = Math.min(rows.length, wanted.length);
  let [head, tail] = [0, 0];
  while (head < most && same(rows[head], wanted[head])) head++;
  while (head + tail < most && same(rows.at(-1 - tail), wanted.at(-1 - tail))) tail++;
  rows.slice(head, rows.length - tail).forEach((row) => row.remove());
  for (const one of wanted.slice(head, wanted.length - tail)) {
    lines.insertBefore(Object.assign(highlighted(one.line, one.isProse), one), tail ? rows.at(-tail) : null);
  }
}

// `execCommand` is the only way to insert text that keeps the browser's undo history.
function keepIndent(event, area) {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  const line = area.value.slice(0, area.selectionStart).split("\n").at(-1);
  const depth = line.match(/^ *(?:- )?/)[0].length + (/:\s*(?:[>|][-+]?)?$/.test(line) ? 2 : 0);
  document.execCommand("insertText", false, "\n" + " ".repeat(depth));
}

function listProblems(list, lines, area, problems) {
  lines.querySelectorAll(".wrong").forEach((row) => row.classList.remove("wrong"));
  const items = problems.map(({ line, message }) => {
    const [item, button] = [document.createElement("li"), document.createElement("button")];
    const row = line && (lines.children[line - 1] ?? lines.lastChild);
    button.textContent = message;
    item.append(button);
    if (row) {
      row.classList.add("wrong");
      button.onclick = () => {
        const end = area.value.split("\n", line).join("\n").length;
        area.setSelectionRange(end, end);
        area.focus({ preventScroll: true });
        row.scrollIntoView({ block: "center" });
      };
    }
    return item;
  });
  list.replaceChildren(...items);
}

// Streamlit sends our text a moment after we give it, and that message cancels the run of a click made in between.
// So a quick tap on "Save" is held back until the text has gone.
function holdClicks() {
  const held = [];
  const hold = (event) => {
    event.preventDefault();
    event.stopPropagation();
    held.push(event.target);
  };
  window.addEventListener("click", hold, true);
  setTimeout(() => {
    window.removeEventListener("click", hold, true);
    held.forEach((target) => target.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true })));
  }, HOLD_MS);
}

export default function ({ parentElement, data, setStateValue }) {
  const [area, lines, list] = ["textarea", ".lines", ".problems"].map((name) => parentElement.querySelector(name));
  if (area.sent === undefined) {
    area.value = data.text;
    area.sent = area.value;
    paint(lines, area.value);
  }
  const send = () => {
    clearTimeout(area.timer);
    if (area.value === area.sent) return;
    setStateValue("text", (area.sent = area.value));
    holdClicks();
  };
  area.setAttribute("aria-label", data.label);
  area.onkeydown = (event) => keepIndent(event, area);
  area.onblur = send;
  // What has been sent is kept on the server. The browser warns about the last moment's typing.
  window.onbeforeunload = (event) => void (area.isConnected && area.value !== area.sent && event.preventDefault());
  area.oninput = () => {
    paint(lines, area.value);
    area.scrollTop = 0;
    clearTimeout(area.timer);
    area.timer = setTimeout(send, PAUSE_MS);
  };
  listProblems(list, lines, area, data.problems);
}
