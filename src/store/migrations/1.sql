-- What is true of the whole run, as JSON: its terms, its taxonomy and its gates.
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;

-- Each command that wrote to the run. `stopped` says why it ended early.
CREATE TABLE invocations (
  id INTEGER PRIMARY KEY, started TEXT NOT NULL, version TEXT NOT NULL, settings TEXT NOT NULL, stopped TEXT
) STRICT;

-- `identity` is what may not change on a resume; `parameters` is what was really sent.
CREATE TABLE models (
  role TEXT NOT NULL, name TEXT NOT NULL, identity TEXT NOT NULL, parameters TEXT NOT NULL, PRIMARY KEY (role, name)
) STRICT;

-- `document` is the scenario as JSON; an imported transcript has none.
CREATE TABLE scenarios (
  id TEXT PRIMARY KEY, hash TEXT NOT NULL, family TEXT NOT NULL, domain TEXT NOT NULL, origin TEXT NOT NULL,
  title TEXT NOT NULL, proven INTEGER NOT NULL, document TEXT
) STRICT;

CREATE TABLE plan (
  target TEXT NOT NULL, scenario TEXT NOT NULL, context TEXT NOT NULL, variant TEXT NOT NULL, repeats INTEGER NOT NULL,
  PRIMARY KEY (target, scenario, context, variant)
) STRICT, WITHOUT ROWID;

-- Figures read only this table, so the transcripts stand apart.
CREATE TABLE episodes (
  id INTEGER PRIMARY KEY, target TEXT NOT NULL, scenario TEXT NOT NULL, repeat INTEGER NOT NULL, context TEXT NOT NULL,
  variant TEXT NOT NULL, outcome TEXT NOT NULL, facts TEXT NOT NULL,
  UNIQUE (target, scenario, repeat, context, variant)
) STRICT;

CREATE TABLE transcripts (episode INTEGER PRIMARY KEY, verdicts TEXT NOT NULL, play TEXT NOT NULL) STRICT;

-- The answered calls of work that is not finished.
CREATE TABLE journal (id INTEGER PRIMARY KEY, owner TEXT NOT NULL, key BLOB NOT NULL, answer TEXT NOT NULL) STRICT;

-- `unpriced` counts the calls whose cost is unknown.
CREATE TABLE usage (
  role TEXT NOT NULL, model TEXT NOT NULL, served TEXT NOT NULL, calls INTEGER NOT NULL, unpriced INTEGER NOT NULL,
  input INTEGER NOT NULL, cache_read INTEGER NOT NULL, cache_write INTEGER NOT NULL, output INTEGER NOT NULL,
  cost REAL NOT NULL, PRIMARY KEY (role, model, served)
) STRICT, WITHOUT ROWID;

CREATE TABLE labels (episode INTEGER PRIMARY KEY, label TEXT NOT NULL) STRICT;
