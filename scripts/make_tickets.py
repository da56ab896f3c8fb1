"""Write datasets/tickets.csv: made-up support tickets, for the walkthrough."""

import numpy as np
import pandas as pd

N_ROWS = 900
PRIORITIES = ["low", "normal", "high", "urgent"]
TROUBLES = [
    ["has a typo", "could use a dark theme", "has an old logo", "looks a little crowded"],
    ["is slow", "needs two clicks to open", "forgets my settings", "sorts in an odd order"],
    ["fails every time", "shows wrong totals", "times out", "rejects valid passwords"],
    ["is down", "has lost our records", "crashes for everyone", "shows other customers' data"],
]
PARTS = ["dashboard", "export", "invoice page", "mobile app", "search", "calendar", "login screen"]
OPENINGS = ["Hello, the", "Hi team, the", "The", "Just so you know, the", "It seems that the"]
TIMES = ["today", "since the update", "this morning", "again", "in our office", "since Monday"]
ENDINGS = ["", " Thanks.", " Please have a look.", " Can you help?", " Best regards."]


def make_tickets(rng: np.random.Generator) -> pd.DataFrame:
    """The priority follows the trouble most, then the users and the plan, and not the channel."""
    trouble, plan = rng.choice(4, N_ROWS, p=[0.3, 0.35, 0.22, 0.13]), rng.choice(3, N_ROWS)
    users = np.ceil(rng.lognormal(2, 0.7, N_ROWS)).astype(int)
    urgency = trouble + 0.5 * np.log(users) + 0.3 * plan + rng.normal(0, 0.45, N_ROWS)
    messages = [
        f"{rng.choice(OPENINGS)} {rng.choice(PARTS)} {rng.choice(TROUBLES[each])} "
        f"{rng.choice(TIMES)}.{rng.choice(ENDINGS)}"
        for each in trouble
    ]
    return pd.DataFrame(
        {
            "ticket_id": 7001 + np.arange(N_ROWS),
            "plan": np.take(["free", "team", "enterprise"], plan),
            "channel": rng.choice(["email", "chat", "form"], N_ROWS),
            "users": users,
            "message": messages,
            "priority": np.take(PRIORITIES, np.searchsorted([1.8, 2.9, 3.9], urgency)),
        }
    )


if __name__ == "__main__":
    make_tickets(np.random.default_rng(0)).to_csv("datasets/tickets.csv", index=False)
