// A what-if: the ordinary table, with what really happened beside it.
import { format, pageData, part, setText } from "../lib/dom.js";
import { Table } from "../table/table.js";
import { listed, money } from "../table/words.js";

const { game, seats, names, cash, round } = pageData("what-if");
const held = listed(names.map((name, place) => `${name} ${money(cash[place])}`));

setText(part("original"), format(gettext("The real game is untouched. In its round %(round)s: %(held)s."), { round, held }));
part("turn").before(part("original"));
new Table(part("table"), { game, seats, names, onGone: () => location.assign(part("back").href) });
