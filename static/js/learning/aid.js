import { Board } from "../board/board.js";
import { pageData, part } from "../lib/dom.js";

new Board(part("board")).show(pageData("example"));
