"""How routes begin, for pages, the API and sockets alike."""

COURSE = "courses/<uuid:course_id>/"
SESSION = "sessions/<uuid:session_id>/"
GAME = "games/<uuid:game_id>/"
