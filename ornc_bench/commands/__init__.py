"""What each command of `ornc-bench` does: it takes the words, prints, and returns an exit status.

`cli.py` imports a command's module only when it is called, and turns its errors into messages.
"""
