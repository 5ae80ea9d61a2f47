"""The words by which unread text gives away what it could touch. Each key is a pattern."""

from typing import Any

from ...model.concern import Concern, Occasion
from ...model.selector import CREATURE, THIS, Who

OF_PERMANENTS: frozenset[Occasion] = frozenset({
    "enters", "leaves", "tapped", "untapped", "phases", "control", "counters", "deals-damage",
    "combat-damage", "target", "activation", "trigger", "toughness", "abilities", "types",
    "subtypes", "colors", "keywords", "summoning-sickness", "always", "damage",
})  # fmt: skip
"""The occasions for which the subject of a clause is a permanent, and no player."""

_AT = r"the beginning of [\w' ]*"

EVENTS: dict[str, tuple[Occasion, ...]] = {
    rf"{_AT}upkeep": ("upkeep",),
    rf"{_AT}draw step": ("draw-step",),
    rf"{_AT}(?<!postcombat )(?<!second )main phase": ("main",),
    rf"{_AT}(?:combat\b|postcombat|second main)|end of combat": ("combat",),
    rf"{_AT}end step": ("end",),
    rf"{_AT}cleanup": ("cleanup",),
    r" enter(?:s|ing)?\b": ("enters",),
    r" (?:dies?|dying|leaves? the battlefield|(?:is|are) (?:returned|destroyed|exiled))\b"
    r"|\bdestroys?\b|from the battlefield": ("leaves",),
    r"\bsacrifice": ("sacrifice",),
    r" put into [\w' ]*graveyards?(?! from the battlefield)|\bmill|\bexile": ("graveyard",),
    r"leaves? [\w' ]*graveyard": ("leaves-graveyard",),
    r"\bdiscard": ("discard",),
    r"\bdraws? (?!step|in )(?!.*(?:except the first|second card|third card))": ("draw",),
    r"\bdraws? .*(?:except the first|second card|third card)": ("extra-draw",),
    r" (?:becomes?|is|are) tapped\b": ("tapped",),
    r"\btaps? (?P<what>.+?)(?: for mana| for \{|$)": ("tapped",),
    r" becomes? untapped|\buntaps?\b": ("untapped",),
    r" phases? (?:in|out)": ("phases",),
    r"\b(?:gains?|loses?) control": ("control",),
    r"\bgains? (?:or loses? )?life": ("life-gain",),
    r"\b(?:loses?|pays?) (?:\w+ )*life": ("life-loss",),
    r"(?:loses?|wins?) the game": ("losing",),
    r"\bcounters?\b[\w ]* (?:on|from) (?P<what>.+)": ("counters",),
    r"\bproliferate|\bcounters?$": ("counters",),
    r" deals? (?:\w+ )*?(?<!combat )damage| deals? noncombat": ("deals-damage",),
    r" deals? (?:\w+ )*combat damage": ("combat-damage",),
    r"(?: is| are|'re) dealt (?!combat)": ("damage",),
    r" becomes? the target": ("target",),
    r"\bactivate|is activated": ("activation", "mana"),
    r"\btrigger": ("trigger",),
    r"\bcreates? ": ("enters",),
    r"\bplays? a (?:land|card)": ("land-play",),
    r"\bsearch": ("search",),
    r"\bshuffle": ("shuffle",),
    r"\bcoin|\bflip": ("coin",),
}
"""In a trigger's condition."""

EVENTS_NOT_PLAYED = (
    r"\b(?:casts?|spells?|attack|block|cycle|turned face|turn [\w ]+ face|transform|mutate|crew"
    r"|scry|surveil|roll|commit|expend|exploit|explore|connive|investigate|vot|clash|monstrous"
    r"|unlock|dungeon|venture|Ring|planeswalk|chaos|scheme|specialize|level|attached|saddle"
    r"|monarch|day|night|bend|gift|forage|manifest|collect|discover|combat damage|you do\b)"
)
"""What belongs to casting, to combat, or to parts of the game that no script can reach."""

ONLY_LOOKS = (
    r"(?:you may )?(?:scry \w+|look at [^.,]+(?:, then put (?:them|it) back in any order)?"
    r"|reveal the top card of your library|shuffle(?: your library)?)\."
)

FINDS_MANA = (
    r"(?<!opponent controls\. That player may search their library for a )(?:"
    r"\b[Aa]dds? (?!.*only to cast)(?:\{|[^.]*\bmana\b|[^.]*\{[WUBRGC]\})"
    r"|\b[Uu]ntap (?!step|during)"
    r"|[Cc]reates? [^.]*(?:Treasure|Gold|Powerstone|Eldrazi S)|becomes a copy"
    r"|becomes [^.]*basic land type"
    r"|(?:[Ll]and|Plains|Island|Swamp|Mountain|Forest) cards?[^.]* onto the battlefield(?! tapped)"
    r"|[Dd]ouble [^.]*mana)"
)
NOT_IN_AN_UPKEEP = r"^\[?[+−-]?[0-9X]+\]?:|only as a sorcery|only during combat|Untap \w+ attacking"

ACTIONS = {
    "add_mana": r"\badds? (?:\{|[^.]*\bmana\b)",
    "destroy": r"\bdestroy",
    "blink": r"\bexile [^.]*, then return",
    "exile": r"\bexile (?![^.]*(?:then return|\bcards?\b))",
    "bounce": r"\breturn (?![^.]*\bcards?\b)[^.]* hands?\b",
    "sacrifice": r"\bsacrifice",
    "untap": r"\buntap\b",
    "tap": r"\btap\b",
    "phase_out": r"\bphases? out",
    "give": r"\b(?:gains?|exchange) control",
    "proliferate": r"\bproliferate",
    "counters": r"\b(?:put|remove|move|double) [^.]*counters?\b",
    "stifle": r"\bcounter target [^.]*ability",
    "copy": r"\bcopy target [^.]*ability",
    "damage": r"\bdeals? [^.]*damage",
    "life": r"\b(?:gains?|loses?) [^.]*life",
    "draw": r"\bdraws? ",
    "discard": r"\bdiscards? ",
    "mill": r"\bmills? ",
    "enter": r"\bcreates? |(?:on)?to the battlefield",
    "extra_turn": r"extra turn",
    "extra_upkeep": r"additional (?:upkeep|beginning)",
}
"""The table action that reports each kind of effect."""

NO_PART_OF_PLAY = (
    r"Companion — |If (?:this card|~) is in your opening hand|Draft |To solve — "
    r"|As an additional cost"
    r"|\d+(?:[—–-]\d+)? \|"  # A row of a die's results belongs to the line before it.
)
SPELL_COST = (
    r"^(?!This spell|~ costs).*\b[Ss]pells?\b(?!.* that targets?\b).* (?:more|less|mana) to cast"
)
ONLY_SPELLS = (
    r"^(?!.*(?:would|enters?|[Pp]revent|gets?|damage|untap|draw|gain life|play a? ?lands?)\b)"
    r".*\b(?:[Ss]pells?|cast)\b"
)
_IS = r" (?:is|are|isn't|aren't|becomes?|is also|are also) "
_SOME = r"(?!put |in |on |dealt |tapped |attack|block|equal |each equal )(?:[\w/-]+ ){0,6}?"
_GRANTS = r" (?:has|have|gains?|loses?|gets? \S+,?(?: and)? (?:has|have|loses?)) [^.]*"
_TYPES = (
    r"(?:artifact|creature|enchantment|land|planeswalker|legendary|snow|basic|land type"
    r"|Plains|Island|Swamp|Mountain|Forest)"
)

STATICS: dict[str, tuple[Occasion, ...]] = {
    r"unspent|lose this mana": ("mana", "unspent"),
    r"for mana\b|\bproduces?\b|spend [\w ]*mana(?!.* to activate)"
    r"|(?<!they're )(?<!aren't )mana abilit"
    r"|\b[Aa]dds? |(?:n't|not to) untap|^[^.]*\buntap steps|may pay [\w ]+ rather than": ("mana",),
    r"can't be activated|activate abilities(?!.* haste)|(?:all|the) activated abilities": (
        "mana",
        "activation",
    ),
    r"\bUntap ": ("mana",),
    r"abilities(?: of (?P<what>.+?))? .*(?:more|less|\bcolor) to activate|to activate": (
        "activation",
    ),
    r"^(?!Ninjutsu).*less to activate": ("short",),
    r"\bupkeep": ("upkeep",),
    r"draw steps?\.": ("draw-step",),
    r"extra turn": ("extra-turn",),
    r"^(?!.*extra turn).*skip[\w ]* turn": ("untap",),
    r"^(?!.*opponent).*\bplay [^.]*\blands?\b[^.]* from [\w ]*graveyard": ("land-in-graveyard",),
    r"no maximum hand size|\bdiscard": ("discard",),
    r"maximum hand size is": ("cleanup",),
    r"(?:would|can't) draw(?!.*(?:except the first|more than one))": ("draw",),
    r"(?:would|can't) draw.*(?:except the first|more than one)": ("extra-draw",),
    r"(?:would be put|can't be put) into|would mill|\bExile\b": ("graveyard",),
    r" dying| would (?:die|leave|be destroyed)|legend rule|can't be (?:destroyed|regenerated)": (
        "leaves",
    ),
    r"\bsacrific": ("sacrifice",),
    r"\bgains? (?:\w+ ){0,3}life|life total can": ("life-gain",),
    r"\b(?:loses?|losing) (?:\w+ ){0,3}life|life total (?:can|to|becomes)": ("life-loss",),
    r"\bpay (?:\w+ )?life": ("life-payment",),
    r"(?:loses?|wins?) the game": ("losing",),
    r"(?<!combat )\b[Dd]amage\b(?P<what>)": ("damage",),
    r"(?:would|can't)[^.,]* counters?\b(?P<what>)|[Cc]ounters? (?:would|can't|remain)"
    r"|proliferate": ("counters",),
    r" enters? with|power and toughness|toughness is| gets? [+-]\w+/(?![+-]0)": ("toughness",),
    r" gets? [+-]\w+/-[^0]|base (?:power and )?toughness": ("always",),
    r" (?:can't |would )?enter(?:s|ing)?\b|would (?:be )?create": ("enters",),
    r"^(?!.* causes ).*?ability of (?P<what>.+?) triggers"
    r"|^(?!.*(?:entering|dying|attacking|casting)).* causes a triggered"
    r"|^(?!.*(?:entering|dying|attacking|casting|ability of)).*\btrigger\b": ("trigger",),
    r"\bsearch": ("search",),
    r"\bcoins?\b": ("coin",),
    rf"{_GRANTS}(?:hexproof|shroud|protection|ward)|can't be the target": ("target",),
    rf"{_GRANTS}(?:protection|indestructible)": ("damage",),
    rf"{_GRANTS}(?:indestructible|undying|persist|afterlife|armor)": ("leaves",),
    rf"{_GRANTS}(?:lifelink|deathtouch|infect|wither)": ("deals-damage",),
    rf"{_GRANTS}(?:phasing|vanishing|fading|echo)|\bphase (?:in|out)": ("always",),
    rf"{_GRANTS}(?:flying|defender)": ("keywords",),
    rf"{_GRANTS}haste|had haste": ("summoning-sickness",),
    rf"{_GRANTS}(?:all|other) abilities|loses? all": ("abilities",),
    rf"{_IS}(?!every creature type|the chosen type){_SOME}{_TYPES}": ("types",),
    rf"{_IS}{_SOME}(?:[A-Z][a-z]|\btypes?\b)": ("subtypes",),
    rf"{_IS}{_SOME}(?:white|blue|black|red|green|colors?|colorless)\b": ("colors",),
    rf"{_IS}{_SOME}(?:land\b|lands\b|Plains|Island|Swamp|Mountain|Forest|snow)": (
        "abilities",
        "mana",
    ),
    r"\b[Yy]ou control enchanted|controls? (?:it|them|enchanted)": ("always",),
}
"""In a sentence that is neither triggered nor activated."""

STATICS_NOT_PLAYED = (
    r"\b(?:attack|block|combat|goad|spells?\b|cast|look at|reveal|[Pp]lays? |opening hand|commander"
    r"|deck|draft|vot|crew|saddle|ante\b|scry|surveil|roll|dungeon|face down|loyalty abilities"
    r"|has |have |gets? [+-]|power is|can't be (?:enchanted|equipped|countered|copied)"
    r"|attached only|day\b|night\b|This effect|If you do\b|It's still|cost is equal|exert"
    r"|rather than pay|can boast|controls? your opponents|costs? \{)"
)

ACTIVATED_KEYWORDS = (
    r"equip|fortify|crew|saddle|station|level up|outlast|reconfigure|craft|transfigure"
)

_ENTERS, _LEAVES = Concern("enters", what=THIS), Concern("leaves", what=THIS)
_SIZE, _TARGET = Concern("toughness", what=THIS), Concern("target", what=THIS)
KEYWORDS: dict[str, tuple[Any, ...]] = {
    r"cumulative upkeep|echo|fading|vanishing": ("battlefield", Concern("upkeep", Who.YOU)),
    r"daybound|nightbound": ("battlefield", Concern("untap")),
    r"suspend": ("exile", Concern("upkeep", Who.YOU)),
    r"dredge": ("graveyard", Concern("draw", Who.YOU)),
    r"madness": ("hand", Concern("discard", Who.YOU)),
    r"persist|undying|afterlife|soulshift|haunt": ("battlefield", _LEAVES),
    r"umbra armor|totem armor": ("battlefield", Concern("leaves", what=CREATURE)),
    r"modular|champion": ("battlefield", _ENTERS, _LEAVES, _SIZE),
    r"evolve|graft|soulbond": ("battlefield", Concern("enters", what=CREATURE), _SIZE),
    r"amplify|backup|bloodthirst|devour|exploit|fabricate|for mirrodin|hideaway|job select"
    r"|living weapon|ravenous|riot|sunburst|tribute|unleash": ("battlefield", _ENTERS, _SIZE),
    r"ward|hexproof": ("battlefield", _TARGET),
    r"protection|absorb": ("battlefield", _TARGET, Concern("damage", what=THIS)),
    r"infect|wither": ("battlefield", Concern("deals-damage", what=THIS)),
    r"changeling": ("battlefield", Concern("subtypes", what=THIS)),
    r"living metal": ("battlefield", Concern("types", what=THIS)),
}  # fmt: skip
"""Each keyword that can matter, with the zone where it does and its concerns."""
