"""The store's tables, as the statements that bring it from one version to the next.

A released version must never change.
"""

VERSION_1 = (
    """CREATE TABLE games (
        number INTEGER PRIMARY KEY,
        id TEXT NOT NULL UNIQUE,
        game TEXT NOT NULL,
        setup TEXT NOT NULL,
        key BLOB NOT NULL,
        over INTEGER NOT NULL DEFAULT 0
    )""",
    """CREATE TABLE entries (
        game INTEGER NOT NULL REFERENCES games,
        seq INTEGER NOT NULL,
        time REAL NOT NULL,
        entry TEXT NOT NULL,
        checkpoint TEXT,
        PRIMARY KEY (game, seq)
    ) WITHOUT ROWID""",
    """CREATE TABLE seats (
        game INTEGER NOT NULL REFERENCES games,
        since INTEGER NOT NULL,
        seat INTEGER NOT NULL,
        name TEXT NOT NULL,
        owner TEXT,
        token_hash TEXT,
        has_left INTEGER NOT NULL DEFAULT 0,
        summary TEXT,
        PRIMARY KEY (game, since)
    ) WITHOUT ROWID""",
    "CREATE INDEX seats_by_owner ON seats (owner)",
)

# It only adds tables, so every row of version 1 stays as it was.
VERSION_2 = (
    """CREATE TABLE imports (
        id INTEGER PRIMARY KEY,
        owner TEXT NOT NULL,
        time REAL NOT NULL,
        rows TEXT NOT NULL
    )""",
    "CREATE INDEX imports_by_owner ON imports (owner)",
    """CREATE TABLE gradings (
        id INTEGER PRIMARY KEY,
        game INTEGER,
        since INTEGER,
        import INTEGER UNIQUE REFERENCES imports ON DELETE CASCADE,
        kind TEXT NOT NULL,
        grader INTEGER NOT NULL,
        seq INTEGER NOT NULL,
        has_gone INTEGER NOT NULL,
        totals TEXT NOT NULL,
        rules TEXT NOT NULL,
        bookmark TEXT NOT NULL,
        UNIQUE (game, since),
        FOREIGN KEY (game, since) REFERENCES seats ON DELETE CASCADE
    )""",
    """CREATE TABLE rounds (
        grading INTEGER NOT NULL REFERENCES gradings ON DELETE CASCADE,
        place INTEGER NOT NULL,
        game INTEGER NOT NULL,
        stake INTEGER NOT NULL,
        expected REAL NOT NULL,
        mistakes REAL NOT NULL,
        result,
        side_bets INTEGER NOT NULL,
        side_expected REAL NOT NULL,
        side_result NOT NULL,
        PRIMARY KEY (grading, place)
    ) WITHOUT ROWID""",
    """CREATE TABLE decisions (
        id INTEGER PRIMARY KEY,
        grading INTEGER NOT NULL REFERENCES gradings ON DELETE CASCADE,
        place INTEGER NOT NULL,
        round INTEGER NOT NULL,
        stake INTEGER NOT NULL,
        situation TEXT NOT NULL,
        played TEXT NOT NULL,
        best TEXT NOT NULL,
        cost REAL NOT NULL,
        win_cost REAL,
        grade TEXT NOT NULL,
        leak TEXT NOT NULL,
        part TEXT NOT NULL,
        view BLOB NOT NULL,
        options BLOB NOT NULL
    )""",
    "CREATE INDEX decisions_by_round ON decisions (grading, place)",
    """CREATE TABLE drill_tallies (
        owner TEXT NOT NULL,
        drill TEXT NOT NULL,
        asked INTEGER NOT NULL,
        correct INTEGER NOT NULL,
        streak INTEGER NOT NULL,
        missed TEXT NOT NULL,
        carried TEXT NOT NULL,
        PRIMARY KEY (owner, drill)
    ) WITHOUT ROWID""",
    """CREATE TABLE drill_schedule (
        owner TEXT NOT NULL,
        kind TEXT NOT NULL,
        topic TEXT NOT NULL,
        errors INTEGER NOT NULL,
        asked INTEGER NOT NULL,
        step INTEGER NOT NULL,
        begun REAL NOT NULL,
        answered REAL NOT NULL,
        due REAL NOT NULL,
        PRIMARY KEY (owner, kind, topic)
    ) WITHOUT ROWID""",
    """CREATE TABLE devices (
        browser TEXT PRIMARY KEY,
        owner TEXT NOT NULL,
        is_local INTEGER NOT NULL
    ) WITHOUT ROWID""",
    "CREATE INDEX devices_by_owner ON devices (owner)",
    """CREATE TABLE links (
        token_hash TEXT PRIMARY KEY,
        owner TEXT NOT NULL,
        kind TEXT NOT NULL,
        expires REAL NOT NULL,
        UNIQUE (owner, kind)
    ) WITHOUT ROWID""",
    "CREATE INDEX links_by_expiry ON links (expires)",
)

# It only adds to version 2. A table of real cards from that version has no source and no name.
VERSION_3 = (
    "ALTER TABLE imports ADD COLUMN source TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE imports ADD COLUMN name TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE devices ADD COLUMN name TEXT",
    "ALTER TABLE devices ADD COLUMN added REAL",
    """CREATE TABLE lessons (
        owner TEXT NOT NULL,
        game TEXT NOT NULL,
        lesson TEXT NOT NULL,
        finished REAL NOT NULL,
        PRIMARY KEY (owner, game, lesson)
    ) WITHOUT ROWID""",
)

MIGRATIONS = (VERSION_1, VERSION_2, VERSION_3)
