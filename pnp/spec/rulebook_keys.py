"""The spec's `rulebook` key, and the template that suits the variants and the language."""

from pathlib import Path

from msgspec.structs import replace

from pnp.expressions.scope import Scope
from pnp.model.findings import Where
from pnp.model.game import Rulebook
from pnp.model.installation import bundled_root
from pnp.model.printing import Paper
from pnp.spec.assets import Assets
from pnp.spec.fonts import Fonts
from pnp.spec.languages import Languages, is_language_code
from pnp.spec.named_sizes import paper_of
from pnp.spec.words import read_words
from pnp.spec.yaml import keys
from pnp.spec.yaml.fields import Section
from pnp.spec.yaml.problems import Problems
from pnp.spec.yaml.tree import in_full

TEMPLATE_SUFFIX = ".md.j2"
_SMALLEST_PAGE = 43.0  # millimetres: the narrowest text that can be set, and its margins


def read_rulebook(
    top: Section, scope: Scope, fonts: Fonts, languages: Languages, assets: Assets, problems: Problems
) -> Rulebook | None:
    node = top.nodes.get("rulebook")
    section = Section(node and in_full(node, "template"), keys.RULEBOOK, "`rulebook`", problems)
    given = section.values(scope)
    if not is_language_code(given.get("language", "en")):
        message = (
            f"language: '{given['language'][:40]}' is not a language code; write a code such as fr or pt-BR"
        )
        problems.add("not-a-language", message, section.nodes["language"].where, "warning")
    templates = assets.source.project / "templates"
    usual = templates / assets.source.file.stem / f"rulebook{TEMPLATE_SUFFIX}"
    tags = [*assets.source.variants, *languages.codes]
    where = top.mapping.line_of("rulebook" if node else "variants")
    try:
        if "template" in given:  # a template that is named is kept, unless it has a translation beside it
            usual = assets.existing(given["template"], section.fields["template"].folder)
            tags = languages.codes
        template = _template_for(usual, tags, assets, where, problems)
    except ValueError as problem:
        section.report("template", problem)
        return None
    if template is None:
        if node:
            message = f"there is no rulebook template; write templates/{usual.parent.name}/{usual.name}"
            problems.add("no-rulebook", message, section.where, "warning")
        return None
    language = languages.chosen
    if languages.is_translation and not languages.is_in(_tags_of(template, usual)):
        language = languages.original
        wanted = _tagged(template, languages.chosen)
        message = f"the rulebook is not translated; write {wanted} beside {template.name}"
        problems.add("untranslated-rulebook", message, top.nodes["language"].where, "warning")
    folders = (template.parent, templates, templates / "shared", bundled_root() / "templates" / "shared")
    book = Rulebook(template, tuple(dict.fromkeys(folders)))
    return replace(
        book,
        accent=given.get("accent", book.accent),
        paper_color=given.get("tint"),
        font=fonts.typeface(section, "font", given.get("font")),
        heading_font=fonts.typeface(section, "heading_font", given.get("heading_font", given.get("font"))),
        language=language or given.get("language", book.language),
        columns=given.get("columns", book.columns),
        paper=_paper(section, given.get("paper"), assets),
        booklet=given.get("booklet", book.booklet),
        markup=given.get("markup", book.markup),
        words=read_words(language, top, assets, problems),
    )


def _paper(section: Section, name: str | None, assets: Assets) -> Paper | None:
    try:
        paper = paper_of(name, assets.source.project) if name else None
        if paper and min(paper.width, paper.height) < _SMALLEST_PAGE:
            raise ValueError(
                f"'{name}' is {paper.width:g} x {paper.height:g} mm, which is too small for a rulebook; if "
                "you did not mean millimetres, add the unit, as in 15x21cm or 5x7in"
            )
        return paper
    except ValueError as problem:
        section.report("paper", problem)
        return None


def _template_for(
    usual: Path, tags: list[str], assets: Assets, where: Where, problems: Problems
) -> Path | None:
    """Prefers `rulebook.wilds.fr.md.j2`, then `rulebook.fr.md.j2`, then the usual template."""
    for tag in tags:  # so that the preview notices when one is written
        assets.confine(usual.with_name(_tagged(usual, tag)))
    beside = sorted(usual.parent.glob(f"*{TEMPLATE_SUFFIX}")) if tags else []
    fitting = {file: own for file in beside if (own := _tags_of(file, usual)) and own <= set(tags)}
    if not fitting:
        return usual if assets.confine(usual).is_file() else None
    best = max(fitting, key=lambda file: (len(fitting[file]), max(map(tags.index, fitting[file]))))
    if unused := next((file for file in fitting if not fitting[file] <= fitting[best]), None):
        both = _tagged(usual, ".".join(sorted(fitting[best] | fitting[unused], key=tags.index)))
        message = (
            f"the rulebook is {best.name}, so {unused.name} is not used; for both together, write {both}"
        )
        problems.add("unused-rulebook", message, where, "warning")
    return assets.confine(best)


def _tags_of(file: Path, usual: Path) -> set[str]:
    start, name = usual.name.removesuffix(TEMPLATE_SUFFIX) + ".", file.name.removesuffix(TEMPLATE_SUFFIX)
    return set(name.removeprefix(start).split(".")) if name.startswith(start) else set()


def _tagged(template: Path, tag: str) -> str:
    return f"{template.name.removesuffix(TEMPLATE_SUFFIX)}.{tag}{TEMPLATE_SUFFIX}"
