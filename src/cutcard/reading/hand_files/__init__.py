"""Files of many hands, as `--file` reads them: a table with a header, or one hand a line."""
