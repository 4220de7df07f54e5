"""Bounds on input, each well above real use. docs/formats.md lists them."""

FILE_BYTES = 64 * 2**20  # a file that is read whole, or one line of a JSONL file
NESTING = 32
YAML_NODES = 3_000_000  # values in one YAML file; its keys don't count
ALIASED_NODES = 1_000_000  # what a YAML file's aliases may expand to
UTTERANCE_CHARACTERS = 100_000
ATTRIBUTES = 200
NAME_CHARACTERS = 200  # of an attribute
VALUE_CHARACTERS = 1_000  # of a value that may be said
ITEMS_IN_CONVERSATION = 50_000  # mentioned or shown; a catalogue may hold any number
WORKBOOK_BYTES = 512 * 2**20  # once it is unzipped
WORKBOOK_CELLS = 20_000_000  # in all its sheets, each counted from A1 to its last filled row and column
