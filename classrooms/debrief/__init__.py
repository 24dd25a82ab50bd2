"""After the game: the class's debrief, replays, team reports and reflections."""
