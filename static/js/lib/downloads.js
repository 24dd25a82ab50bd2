// A link with data-progress is a file that takes a while to make. It shows how far it has come, and why if it fails.
import { ApiError, api } from "./api.js";
import { toast } from "./dialogs.js";
import { format, html, setText } from "./dom.js";

const POLL_MS = 400;

// crypto.randomUUID needs HTTPS, which a laptop in a classroom does not have.
const newId = () => [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("").replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");

function nameOf(response) {
  const [, encoded, plain] = response.headers.get("Content-Disposition").match(/filename\*=utf-8''(.+)|filename="(.+)"/);
  return plain ?? decodeURIComponent(encoded);
}

async function save(url) {
  const response = await fetch(url);
  if (!response.ok) throw new ApiError(response.status, await response.json());
  const href = URL.createObjectURL(await response.blob());
  html("a", { href, download: nameOf(response) }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function download(link) {
  const id = newId();
  const url = new URL(link.href);
  url.searchParams.set("progress", id);
  const bar = html("progress", { max: 100, "aria-label": gettext("Preparing the file") });
  const words = html("span", {}, gettext("Preparing…"));
  const status = html("span", { class: "row small muted", "data-part": "download-progress" }, bar, words);
  link.before(status);
  link.ariaBusy = "true";
  (async () => {
    while (status.isConnected) {
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      const { percent } = status.isConnected && (await api("GET", `downloads/${id}/`).catch(() => ({})));
      if (!percent) continue;
      bar.value = percent;
      setText(words, percent < 100 ? format(gettext("%(percent)s% done"), { percent }) : gettext("Finishing…"));
    }
  })();
  await save(url).catch((error) => toast((error instanceof ApiError ? error : new ApiError(0)).message));
  status.remove();
  link.ariaBusy = "false";
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-progress]");
  if (!link) return;
  event.preventDefault();
  if (link.ariaBusy !== "true") download(link);
});
