from graphlib import TopologicalSorter

import grimp


def test_no_module_is_in_a_circle_of_imports():
    # import-linter compares siblings, and so misses a circle through a package's own __init__.py.
    graph = grimp.build_graph("trainer", cache_dir=None)
    TopologicalSorter(
        {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    ).prepare()
