"""What each command does. `cli` imports one of these only when it is called."""
