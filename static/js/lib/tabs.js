export function selectTab(tab) {
  for (const other of tab.parentElement.querySelectorAll('[role="tab"]')) {
    other.setAttribute("aria-selected", other === tab);
    other.tabIndex = other === tab ? 0 : -1;
    document.getElementById(other.getAttribute("aria-controls")).hidden = other !== tab;
  }
  tab.dispatchEvent(new Event("tab:shown"));
}

document.addEventListener("click", (event) => {
  const tab = event.target.closest('[role="tab"]');
  if (tab) selectTab(tab);
});

document.addEventListener("keydown", (event) => {
  const step = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
  if (!step || !event.target.matches('[role="tab"]')) return;
  const tabs = [...event.target.parentElement.querySelectorAll('[role="tab"]:not([hidden])')];
  const next = tabs.at((tabs.indexOf(event.target) + step) % tabs.length);
  next.focus();
  selectTab(next);
});
