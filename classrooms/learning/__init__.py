"""The tutorial, practice games and the printable aid: for anyone, with no account."""
