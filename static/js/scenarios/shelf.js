// The list of scenarios: each one's pieces, and importing a file.
import { SHAPES } from "../board/cells.js";
import { piece } from "../board/pieces.js";
import { api } from "../lib/api.js";
import { format, part, setText, svg } from "../lib/dom.js";

for (const holder of document.querySelectorAll("[data-icons]")) {
  const icons = holder.dataset.icons.split(" ");
  holder.append(...SHAPES.map((shape, index) => svg("svg", { class: "token", viewBox: "-19 -19 38 38", "aria-hidden": "true" }, piece(shape, index + 1, icons[index]))));
}

const input = part("scenario-file");
part("import").addEventListener("click", () => input.click());
input.addEventListener("change", async () => {
  const [file] = input.files;
  if (!file) return;
  try {
    // One byte past the limit is enough for the server to say that the file is too large.
    const bytes = new Uint8Array(await file.slice(0, Number(input.dataset.most) + 1).arrayBuffer());
    const { slug } = await api("POST", "scenarios/", { file: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) });
    location.assign(`/scenarios/${slug}/`);
  } catch (error) {
    part("import-fault").hidden = false;
    setText(part("import-fault"), format(gettext("%(name)s was not imported. %(why)s"), { name: file.name, why: error.message }));
  }
  input.value = "";
});
