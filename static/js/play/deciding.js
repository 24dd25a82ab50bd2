// How this team decides, in the shape that a Table takes.
import { api } from "../lib/api.js";
import { askFor, attempt } from "../lib/dialogs.js";
import { format } from "../lib/dom.js";

export const captainOf = (desk, round) => desk.members.find(({ id }) => id === desk.captains[(round - 1) % desk.captains.length]);

const propose = (action, note) => api("PUT", "me/proposal/", { action, note });

export function decidingFor(desk, state) {
  const nameOf = (id) => desk.members.find((member) => member.id === id)?.name ?? "?";
  const team = {
    focus: desk.focus,
    journal: desk.journal,
    proposals: desk.proposals.map((proposal) => ({ ...proposal, name: nameOf(proposal.student) })),
    async onReason(number, value) {
      const note = await askFor(gettext("Decision journal"), gettext("Why did you make this move?"), { value, maxlength: 200, required: false });
      if (note !== null) attempt(api("PUT", `games/${desk.game}/journal/${number}/`, { note }));
    },
  };
  if (!desk.members.some(({ id, present }) => present && id !== desk.id)) return team;
  const suggest = (action, note) => attempt(propose(action, note));
  if (desk.session.decision_mode === "vote") return { ...team, verb: gettext("Vote"), rule: gettext("Your team votes on each move.") };
  if (desk.session.decision_mode === "anyone") return { ...team, suggest };
  const captain = captainOf(desk, state.round);
  if (captain.id === desk.id) return { ...team, suggest, rule: gettext("You are the captain this round: you confirm the move.") };
  return { ...team, verb: gettext("Suggest"), instead: propose, rule: format(gettext("%(name)s is the captain this round. Suggest a move."), captain) };
}
