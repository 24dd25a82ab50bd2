// One dialog registers a platform or edits one.
import { pageData } from "../lib/dom.js";

const platforms = pageData("platforms");
const form = document.querySelector("#platform form");

for (const button of document.querySelectorAll("[data-platform]")) {
  button.addEventListener("click", () => {
    const platform = platforms[button.dataset.platform];
    for (const input of form.querySelectorAll("input")) input.value = [platform?.[input.name] ?? ""].flat().join(" ");
    form.dataset.api = platform ? `PATCH platforms/${platform.id}/` : "POST platforms/";
  });
}

form.addEventListener("api:body", ({ detail: body }) => (body.deployments = body.deployments.match(/[^\s,]+/g) ?? []));
