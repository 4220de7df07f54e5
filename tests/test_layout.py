import ast
import subprocess
import sys
from collections import Counter
from pathlib import Path

from radon.complexity import cc_visit
from radon.visitors import Function

PACKAGE = Path(__file__).resolve().parents[1] / "nlg_refexp"
SOURCES = {path.relative_to(PACKAGE): path.read_text(encoding="utf-8") for path in PACKAGE.rglob("*.py")}


def test_no_function_has_a_complexity_above_15():
    blocks = [(path, block) for path, source in SOURCES.items() for block in cc_visit(source)]
    functions = [(path, block) for path, block in blocks if isinstance(block, Function)]
    assert [f"{path}: {function.name}" for path, function in functions if function.complexity > 15] == []


def test_no_class_name_is_defined_twice():
    nodes = (node for source in SOURCES.values() for node in ast.walk(ast.parse(source)))
    names = Counter(node.name for node in nodes if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []


def test_describing_imports_neither_the_reader_nor_numpy():
    program = """
import sys
from nlg_refexp import Conversation
Conversation({"rug": {"type": "rug", "price": 150}}, domain="furniture").say("I have {item}.", item="rug")
print(*sys.modules)
"""
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert "nlg_refexp.generation" in loaded
    assert not {"nlg_refexp.resolution", "nlg_refexp.english.reading", "nlg_refexp.corpus", "numpy"} & set(loaded)
