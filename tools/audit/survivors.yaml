# Why each mutant that passes the check leaves its game playable. Names may use * ? and [ ] as in a shell.
# The audit fails on a survivor that is not listed, and on a name that fits no mutant or fits one that is caught.

caterpillars:
  - why: Each player starts with rules.caterpillars_each and never has more in play, so the second set is spare.
    mutants: ["doubled: caterpillars row ?"]
  - why: A leaf's places are not numbered in print. The rules only count them, and there are as many as before.
    mutants: ["doubled: leaves *places with *"]
  - why: No rule counts or numbers a twig's hooks. A pupa that finds none free lies on or beside the twig.
    mutants:
      - "shortened: twigs *hooks without its *"
      - "shortened: twigs 'Violet' hooks to half its length"
      - "missing: twigs *hooks *"
      - "doubled: twigs *hooks *"
      - "cut: twigs *hooks *"
  - why: The season moves on by whatever is rolled, and any six faces of 1 or more bring it to its end.
    mutants:
      - "face: season_die face ? shows another's result"
      - "face: season_die face ? has a value 1 above the highest"

cradle:
  - why: Each side still has its own, and the second is spare.
    mutants:
      - "doubled: planning_boards side Sun"
      - "doubled: planning_boards side Moon"
      - "doubled: screens side Sun"
      - "doubled: screens side Moon"
      - "doubled: pop_reference side Sun"
      - "doubled: pop_reference side Moon"
  - why: The supply is plentiful, not an exact set, and is printed with more than one to spare.
    mutants: ["short: armies *", "short: gold *", "short: contested_markers"]
  - why: A plentiful supply is none the worse for more tokens.
    mutants:
      - "doubled: armies '*'"
      - "doubled: armies side Sun"
      - "doubled: armies side Moon"
      - "doubled: armies value ?"
      - "doubled: gold value ?"
      - "doubled: gold value ??"
  - why: Smaller coins make every amount, and the full check's games show no shortage beyond what it tolerates.
    mutants: ["missing: gold value 20", "doubled: gold value 5 in place of value 20"]

elemental-cycle:
  - why: Each side still has its own, and the second is spare.
    mutants:
      - "doubled: score_tracks row fire"
      - "doubled: score_tracks row water"
      - "doubled: markers row fire"
      - "doubled: markers row water"

god-plays-dice:
  - why: The supply is plentiful, not an exact set, and is printed with more than one to spare.
    mutants: ["short: stars"]
  - why: A ship has the rebirths that rules.rebirths gives it, so more markers are spare.
    mutants: ["doubled: rebirth_markers '*'", "doubled: rebirth_markers row ?", "doubled: rebirth_markers leg ???", "doubled: rebirth_markers leg ????"]
  - why: A second copy of a reference card does no harm.
    mutants: ["doubled: reference topic speed", "doubled: reference topic gravity"]
  - why: A roll is only the mass that God may spend. The odds change, but God can spend any roll up to two of the heaviest stars.
    mutants:
      - "face: god_die face ? shows another's result"
      - "face: god_die face ? has a value 1 above the highest"
      - "face: god_die face ? left out, as chits"

kronopolis:
  - why: >-
      The faces are house rules, which the rulebook prints from the die. Each is still one that the rules can read,
      and every period can still get materials and Kronolium.
    mutants:
      - "face: p*_die face ? shows another's result"
      - "face: p*_die face ? has a value 1 above the highest"
      - "face: future_die face ? shows another's result"
      - "face: future_die face ? has a value 1 above the highest"
      - "face: past_die face ? has a value 1 below the lowest"
  - why: Tiles are a limit of the rules, and the table of buildings is a house rule. One of this building can still be built.
    mutants: ["short: buildings *"]
  - why: >-
      The building is optional, and the period cards list only those that are printed. Every period still has a
      Stabilizer and a way to get Kronolium, so the game is harder or easier but can be played to its end.
    mutants:
      - "missing: buildings row past Quarry"
      - "missing: buildings row past Alchemist"
      - "missing: buildings row past Obelisk"
      - "missing: buildings row past Gate"
      - "missing: buildings row present Foundry"
      - "missing: buildings row present Reactor"
      - "missing: buildings row future Fabricator"
      - "missing: buildings row future Chronoscope"
  - why: The game is all but lost without it, yet bots have won it (0.2% of 400 games). That is a matter for `pnp simulate`.
    mutants: ["missing: buildings row future Gate"]
  - why: Each period starts with rules.workers, and only lost ones are rebuilt, so the others are spare.
    mutants: ["doubled: workers period past", "doubled: workers period present", "doubled: workers period future"]
  - why: The supply is plentiful, not an exact set, and is printed with more than one to spare.
    mutants: ["short: resources *", "short: kronolium *"]
  - why: A plentiful supply is none the worse for more tokens.
    mutants:
      - "doubled: resources '*'"
      - "doubled: resources value ?"
      - "doubled: resources row past"
      - "doubled: resources row present"
      - "doubled: resources row future"
      - "doubled: kronolium value ?"

lirs-challenge:
  - why: >-
      Every player gains whatever is rolled, and the rulebook pictures the faces that are printed. The odds change,
      but each face is still one that the rules can read.
    mutants:
      - "face: *_die face ? shows another's result"
      - "face: *_die face ? left out, as chits"
      - "face: scoring_die face ? has a value 1 above the highest"
      - "face: mild_die face [1256] has a value 1 above the highest"
  - why: The island and the stone only mark where the pyramid and the tick marker go. They go as well on the bare mat.
    mutants: ["shortened: mats *island without its last space", "shortened: mats 'Scallop' stone without its last space"]
  - why: The supply is plentiful, not an exact set, and is printed with more than one to spare.
    mutants: ["short: heat *", "short: cold *"]
  - why: A plentiful supply is none the worse for more tokens.
    mutants: ["doubled: heat value ?", "doubled: cold value ?"]
