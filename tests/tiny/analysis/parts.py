from tests.support.plain_tree import PlainTree
from tutor.analysis.parts import Analysis


class TinyAnalysis(Analysis):
    tree = PlainTree
