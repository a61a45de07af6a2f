"""An SVG's CSS, resolved into its elements' attributes."""

import re
from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element

from pnp.draw.inspection import ArtError

_MATCHES = 2_000_000  # rules tried against elements
_SIMPLE = re.compile(r"\s*([.#]?[\w-]+|\*)\s*")
_PROPERTY = re.compile(r"[a-z][a-z-]*")
_COMBINATORS = 3  # matching a selector takes time that grows as a power of their number
# Importance, whether it is inline, specificity, order; then the property and its value.
Declaration = tuple[tuple[bool, bool, tuple[int, int, int], int], str, str]


def outside(reference: str) -> ArtError:
    return ArtError(
        f"refers to '{reference[:60]}', but an SVG may link only to bitmaps inside the project's folder; "
        "embed the image or style in it, or link to a copy in the project"
    )


def apply_styles(root: Element) -> None:
    """Afterwards there are no style sheets and no `style` attributes."""
    sheets = list(root.iter("style"))
    css = "\n".join(sheet.text or "" for sheet in sheets)
    for sheet in sheets:
        sheet.clear()
    found = _matched(root, css) if css.strip() else {}
    parsed: dict[str, list[tuple[bool, str, str]]] = {"": []}
    for node in root.iter():
        inline = node.attrib.pop("style", "")
        if inline not in parsed:
            parsed[inline] = list(_declarations(inline))
        own = [((urgent, True, (0, 0, 0), 0), name, value) for urgent, name, value in parsed[inline]]
        for _, name, value in sorted([*found.get(node, ()), *own], key=lambda each: each[0]):
            node.set(name, value)


def _declarations(source: Any) -> Iterator[tuple[bool, str, str]]:
    import tinycss2

    for each in tinycss2.parse_declaration_list(source, skip_comments=True, skip_whitespace=True):
        name = each.lower_name if each.type == "declaration" else ""
        if _PROPERTY.fullmatch(name) and name not in ("href", "style", "id", "xmlns"):
            value = tinycss2.serialize(token for token in each.value if token.type != "comment")
            yield each.important, name, value.strip()


def _rules(source: Any) -> Iterator[Any]:
    import tinycss2

    for rule in tinycss2.parse_rule_list(source, skip_comments=True, skip_whitespace=True):
        if rule.type == "qualified-rule":
            yield rule
        elif rule.type == "at-rule":
            prelude = tinycss2.serialize(rule.prelude).strip()
            if rule.lower_at_keyword == "import":
                raise outside(prelude)
            if rule.lower_at_keyword == "media" and prelude in ("all", "print", "screen") and rule.content:
                yield from _rules(rule.content)
            elif link := re.search(r"""url\(['"\s]*+(?!data:|#)([^'")]+)""", rule.serialize()):
                raise outside(link[1])


def _matched(root: Element, css: str) -> dict[Element, list[Declaration]]:
    import cssselect2
    import tinycss2

    matcher, tries, count = cssselect2.Matcher(), 0, sum(1 for _ in root.iter())
    too_much = ArtError("has a style sheet too complex to apply; save it with presentation attributes")
    for rule in _rules(css):
        for text in tinycss2.serialize(rule.prelude).split(","):
            # A lone class, id or tag is looked up; any other selector may be tried on every element.
            tries += 20 if _SIMPLE.fullmatch(text) else count
            if tries > _MATCHES or len(re.findall(r"[^\s>+~]+", text)) > _COMBINATORS + 1 or ":has(" in text:
                raise too_much
        try:
            selectors = cssselect2.compile_selector_list(rule.prelude)
        except cssselect2.SelectorError:
            continue  # as in a browser
        declarations = list(_declarations(rule.content))
        for selector in selectors:
            if selector.pseudo_element is None:
                matcher.add_selector(selector, declarations)
    found: dict[Element, list[Declaration]] = {}
    for wrapper in cssselect2.ElementWrapper.from_xml_root(root).iter_subtree():
        found[wrapper.etree_element] = [
            ((urgent, False, specificity, order), name, value)
            for specificity, order, _, declarations in matcher.match(wrapper)
            for urgent, name, value in declarations
        ]
        tries += len(found[wrapper.etree_element])
        if tries > _MATCHES:
            raise too_much
    return found
