"""How Daphne takes requests and sockets: the threads that answer, and the bounds on what one client can cost."""
