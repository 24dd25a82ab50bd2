// Upload or paste, see what was read, then confirm. The page keeps the list and sends it at each step.
import { api } from "../lib/api.js";
import { draw, format, html, pageData, part } from "../lib/dom.js";
import { groupsOf } from "./roster-groups.js";

const facts = pageData("facts");
const confirmForm = part("confirm");
const confirmButton = confirmForm.querySelector("button");
const PARTS_OF_A_NAME = ["first_name", "last_name", "name_particle", "second_last_name"];
let list = null;
let fingerprint = "";
let latest = 0;

function send(step, more = {}) {
  const body = new FormData();
  body.append("file", list.content, "list");
  const fields = { mapping: JSON.stringify(list.mapping), sheet: list.sheet, encoding: list.encoding, ...more };
  for (const [name, value] of Object.entries(fields)) if (value) body.append(name, value);
  return api("POST", `courses/${facts.course}/roster/${step}/`, body, { seconds: 180 });
}

function refuse(reason) {
  part("refusal").textContent = reason;
  part("refusal").hidden = !reason;
  if (reason) part("refusal").focus();
}

function showReview(shown) {
  part("review").hidden = !shown;
  part("choose").hidden = shown;
}

function begin(content, name, encoding = "") {
  list = { content, name, encoding, isPaste: Boolean(encoding), mapping: {}, sheet: "" };
  part("encoding").value = "";
  part("correct").open = false;
  part("sheet").parentElement.hidden = part("encoding").parentElement.hidden = true;
  return content.size > facts.max_bytes ? refuse(facts.too_large) : read();
}

async function read() {
  const mine = ++latest;
  refuse("");
  part("reading").hidden = false;
  confirmButton.disabled = true;
  const answer = await send("preview").catch((error) => error);
  if (mine !== latest) return;
  part("reading").hidden = true;
  const failed = answer instanceof Error;
  part("groups").hidden = confirmForm.hidden = failed;
  part("warnings").replaceChildren();
  part("warnings").hidden = true;
  if (!failed) return showPreview(answer);
  if (answer.why === "ambiguous") {
    showColumns(answer.body.columns);
    part("found").textContent = list.name;
    part("source").textContent = "";
    part("correct").open = true;
    showReview(true);
  }
  refuse(answer.message);
}

function showPreview(preview) {
  const count = preview.new.length + preview.changed.length + preview.unchanged.length;
  const missing = preview.missing.length;
  fingerprint = preview.fingerprint;
  part("found").textContent = format(ngettext("%(count)s student read", "%(count)s students read", count), { count });
  part("source").textContent = `${list.name} · ${preview.source_label}`;
  part("warnings").append(...preview.warnings.map((warning) => html("p", { class: "note warn" }, warning)));
  part("warnings").hidden = !preview.warnings.length;
  showColumns(preview.columns);
  part("sheet").replaceChildren(
    html("option", { value: "" }, gettext("Found automatically")),
    ...preview.sheets.map((sheet) => html("option", { value: sheet, selected: sheet === list.sheet }, sheet)),
  );
  part("sheet").parentElement.hidden = preview.sheets.length < 2;
  part("encoding").parentElement.hidden = list.isPaste || !preview.encoding;
  part("groups").replaceChildren(...groupsOf(preview));
  part("remove").textContent = format(
    ngettext("Remove the %(missing)s student who is not in this list", "Remove the %(missing)s students who are not in this list", missing),
    { missing },
  );
  part("remove").parentElement.hidden = !missing;
  confirmForm.elements.remove.checked = confirmButton.disabled = false;
  const arriving = part("review").hidden;
  showReview(true);
  if (arriving) part("review").focus({ preventScroll: true });
}

const selects = () => [...part("columns").querySelectorAll("select")];

function showColumns(columns) {
  draw(part("columns"), [latest], () =>
    columns.map(({ index, heading, meaning, samples }) =>
      html(
        "label",
        { class: "field" },
        html("span", { class: "clip" }, heading || format(gettext("Column %(number)s"), { number: index + 1 })),
        html(
          "select",
          { "data-key": String(index), onchange: ({ target }) => chose(target) },
          Object.entries(facts.meanings).map(([value, label]) => html("option", { value, selected: value === meaning }, label)),
        ),
        html("span", { class: "hint clip" }, samples.join(" · ")),
      ),
    ),
  );
}

/** A meaning belongs to one column, and a full name excludes its parts. */
function chose(select) {
  const rivals = select.value === "name" ? PARTS_OF_A_NAME : [];
  for (const other of selects()) if (other !== select && [select.value, ...rivals].includes(other.value)) other.value = "ignored";
  part("groups").hidden = confirmForm.hidden = true; // they show the old columns
}

part("reread").addEventListener("click", () => {
  list.mapping = Object.fromEntries(selects().map((select) => [select.dataset.key, select.value]));
  read();
});
part("sheet").addEventListener("change", ({ target }) => {
  Object.assign(list, { sheet: target.value, mapping: {} });
  read();
});
part("encoding").addEventListener("change", ({ target }) => {
  list.encoding = target.value;
  read();
});

part("file").addEventListener("change", async ({ target }) => {
  const [file] = target.files;
  if (!file) return;
  try {
    // A copy, so that saving the file again meanwhile changes nothing.
    begin(file.size > facts.max_bytes ? file : new Blob([await file.arrayBuffer()]), file.name);
  } catch {
    refuse(gettext("That file could not be opened. Close it in other programs and try again."));
  }
  target.value = "";
});
part("paste").addEventListener("submit", (event) => {
  event.preventDefault();
  begin(new Blob([event.target.elements.text.value]), gettext("Pasted text"), "utf-8");
});
part("again").addEventListener("click", () => {
  latest++;
  part("reading").hidden = true;
  refuse("");
  showReview(false);
  part("file").focus();
});

confirmForm.addEventListener("submit", async (event) => {
  event.preventDefault();
  confirmButton.disabled = true;
  try {
    await send("import", { fingerprint, remove_missing: confirmForm.elements.remove.checked });
    location.assign(`/courses/${facts.course}/roster/`);
  } catch (error) {
    if (error.status === 409) await read();
    confirmButton.disabled = false;
    refuse(error.message);
  }
});
