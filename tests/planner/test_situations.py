import pytest

import cumulative_upkeep as upkeep
from cumulative_upkeep.explain.voice import Voice
from cumulative_upkeep.model.mana import parse_symbols
from cumulative_upkeep.planner.aims import Goal
from cumulative_upkeep.service.plan import advise

REMORA_AND_BRAID = "Mystic Remora age 2, Braid of Fire age 1, Elephant Grass age 3, 3 Island"


def scenario(*battlefield, south=(), **north):
    players = {"North": {"battlefield": list(battlefield), **north}}
    return {"players": players | {"South": {"battlefield": list(south)}}}


def aged(card, age, **more):
    return {"card": card, "age": age, **more}


def planned(board, **options):
    """The plan, once its script has been seen to play to what it states."""
    result = upkeep.plan(board, **options)
    script = result["script"] + [{"until": "end"}] * (not result["wins"] and not result["loses"])
    played = upkeep.play(board | {"script": script})["players"][result["player"]]
    assert played["life"] == result["life"]
    assert set(result["keeps"]) <= {row["card"] for row in played["battlefield"]}
    assert result["proven"]
    return result


def test_braid_of_fire_goes_first_and_the_advice_says_what_is_missing():
    result = upkeep.plan(REMORA_AND_BRAID)
    assert result["advice"] == [
        "Stack them so that Braid of Fire resolves first, then Mystic Remora and Elephant Grass.",
        "Pay Braid of Fire (add {R}{R}).",
        "Pay Mystic Remora ({3}) with the {R}{R} in your pool and Island.",
        "Let Elephant Grass go: it would need 2 more mana.",
    ]
    assert [each["keeps"] for each in result["alternatives"]] == [
        ["Braid of Fire", "Elephant Grass"]
    ]
    assert [(each["card"], each["mana"]) for each in result["savings"]] == [
        ("Mystic Remora", {"generic": 3})
    ]
    assert result["mana_left"] == 2


def test_a_land_is_tapped_before_it_is_sacrificed():
    result = planned(scenario(aged("Polar Kraken", 1), aged("Mystic Remora", 1), "2 Island"))
    assert (result["value"], result["tapped"]) == (2, 0)


def test_a_doomed_owl_keepers_birds_feed_the_soulgorger():
    result = planned(scenario(aged("Phyrexian Soulgorger", 2), aged("Jötun Owl Keeper", 2)))
    assert (result["keeps"], result["cards_given_up"]) == (["Phyrexian Soulgorger"], 1)


def test_illusions_of_grandeur_stays_whatever_it_costs():
    remora = aged("Mystic Remora", 1, value=50)
    result = planned(scenario(remora, "Illusions of Grandeur", "2 Island", life=20))
    assert result["keeps"] == ["Illusions of Grandeur"]
    assert any("taps you out" in warning for warning in result["warnings"])


def test_mana_is_floated_before_the_permanent_that_changes_it_goes():
    board = scenario(
        aged("Infernal Darkness", 9, value=0), "Phobian Phantasm", "Uktabi Efreet", "2 Forest"
    )
    result = planned(board)
    assert result["keeps"] == ["Phobian Phantasm", "Uktabi Efreet"]


def test_a_fetch_from_an_unnamed_library_states_what_it_assumes():
    result = planned(scenario("Illusionary Forces", "Flooded Strand"))
    assert (result["assumes"], result["life"]) == (["Island"], 19)
    assert {"assume": "Island"} in result["script"][2]["choose"]


def test_a_fetch_from_a_named_library_finds_only_what_is_there():
    result = planned(scenario("Illusionary Forces", "Flooded Strand", library=["5 Plains"]))
    assert (result["keeps"], result["life"]) == ([], 20)


def test_hex_parasite_removes_counters_when_that_is_cheaper():
    result = planned(scenario(aged("Arctic Wolves", 3), "Hex Parasite", "5 Forest"))
    assert (result["keeps"], result["life"]) == (["Arctic Wolves"], 18)


def test_replacement_effects_are_ordered_for_the_most_birds():
    board = scenario(
        "Jötun Owl Keeper", aged("Phyrexian Soulgorger", 4, value=5), "Doubling Season",
        {"card": "Winding Constrictor", "value": 1},
    )  # fmt: skip
    assert planned(board)["keeps"] == ["Phyrexian Soulgorger", "Winding Constrictor"]


def test_coins_and_opponents_count_at_their_worst():
    result = planned(scenario(aged("Karplusan Minotaur", 1), life=7))
    assert (result["life"], result["depends_on"]) == (5, ["Karplusan Minotaur"])
    assert result["script"][1]["flips"] == ["lose", "lose"]
    assert planned(scenario(aged("Karplusan Minotaur", 1), life=2))["keeps"] == []


def test_another_coin_can_finish_what_the_minotaurs_own_began():
    assert planned(scenario(aged("Karplusan Minotaur", 1), "Mana Crypt"))["keeps"] == []


def test_a_creature_that_the_coins_cannot_kill_is_kept_and_one_that_they_can_is_not():
    def kept(aboroths_age):
        minotaur = aged("Karplusan Minotaur", 1, value=5)
        return planned(scenario(minotaur, aged("Aboroth", aboroths_age)))["keeps"]

    assert kept(5) == ["Karplusan Minotaur", "Aboroth"]
    assert kept(6) == ["Karplusan Minotaur"]


def test_a_game_that_can_be_won_is_won_before_an_unpayable_upkeep_resolves():
    board = scenario(aged("Thought Lash", 5), "Arctic Wolves", "Blood Artist", library=3)
    board["players"]["South"]["life"] = 1
    assert planned(board)["wins"]


def test_life_is_gained_before_damage_that_would_be_fatal():
    lands = "3 Snow-Covered Island"
    board = scenario("Cold Snap", aged("Arctic Nishoba", 1), lands, life=3)
    result = planned(board)
    assert (result["keeps"], result["life"]) == (["Cold Snap"], 4)


def test_borrowed_lands_pay_and_are_then_the_krakens_food():
    board = scenario(
        aged("Herald of Leshrac", 1), aged("Polar Kraken", 1), "Cold Snap", "Illusionary Forces",
        "Snow-Covered Forest", "City of Brass", south=["Island", "Mountain"],
    )  # fmt: skip
    result = planned(board)
    assert [result[key] for key in ("value", "life", "cards_given_up", "tapped")] == [4, 20, 1, 1]


def test_the_advice_does_not_choose_among_untracked_permanents():
    result = planned(scenario(aged("Polar Kraken", 3), untracked=["lands"]))
    assert result["advice"] == ["Pay Polar Kraken (sacrifice 4 lands)."]


def test_a_crowd_of_triggers_is_planned_and_told_in_short():
    result = planned(scenario("60 Mystic Remora", "45 Island"), seconds=30)
    assert (result["value"], len(result["advice"][0]) < 400) == (45, True)


def test_of_two_namesakes_the_younger_stays():
    result = planned(scenario(aged("Mystic Remora", 3), aged("Mystic Remora", 0), "Island"))
    assert {"pay": "Mystic Remora 2", "with": ["Island"]} in result["script"]
    assert "Pay Mystic Remora [2] ({1}) with Island." in result["advice"]


def test_the_later_of_two_namesakes_can_be_targeted():
    board = scenario("Mystic Remora", aged("Mystic Remora", 5), "Vampire Hexmage", "2 Island")
    assert planned(board)["value"] == 2


def test_of_two_lands_of_one_name_the_worthless_one_is_sacrificed():
    board = scenario("Polar Kraken", {"card": "Island", "value": 2}, "Island")
    assert {"pay": "Polar Kraken", "using": ["Island 2"]} in planned(board)["script"]


def test_a_granted_upkeep_is_paid_after_the_dearer_one():
    board = scenario(aged("Yavimaya Ants", 0), aged("Breath of Dreams", 0, value=0), "4 Forest")
    assert planned(board)["keeps"] == ["Yavimaya Ants"]


def test_when_every_line_loses_it_says_so():
    result = planned(scenario(aged("Illusions of Grandeur", 3), "Island"))
    assert (result["loses"], result["summary"]) == (True, "Every line loses the game.")


def test_an_exiled_library_loses_in_the_draw_step():
    result = planned(scenario(aged("Thought Lash", 2), library=2))
    assert "in the draw step" in result["summary"]


def test_least_life_and_a_reserve_are_hard_limits():
    board = scenario(aged("Gallowbraid", 2), "Mystic Remora", "2 Island", "Forest", life=12)
    assert planned(board, min_life=10)["keeps"] == ["Mystic Remora"]
    assert planned(board, reserve="{U}{U}")["script"][2]["with"] == ["Forest"]
    with pytest.raises(upkeep.IllegalMove, match="at least 13 life"):
        upkeep.plan(board, min_life=13)
    with pytest.raises(upkeep.IllegalMove, match=r"\{G\}\{G\} to spend"):
        upkeep.plan(board, reserve="{G}{G}")


def test_mana_burn_can_make_braid_of_fire_fatal():
    board = scenario(aged("Braid of Fire", 4), life=5)
    assert planned(board)["keeps"] == ["Braid of Fire"]
    assert planned(board | {"rules": "2006"})["keeps"] == []


def test_the_timeline_shows_what_goes_when_with_a_land_each_turn():
    board = scenario("Mystic Remora", {"card": "Elephant Grass", "value": 2}, "2 Island")
    result = planned(board, turns=4, land="Forest")
    assert [turn["goes"] for turn in result["timeline"]] == [[], ["Mystic Remora"], [], []]
    assert result["value"] == 9


def test_a_plan_that_must_lose_holds_out_for_longest():
    result = planned(scenario("Illusions of Grandeur", "4 Island"), turns=5)
    assert (result["loses_in"], len(result["timeline"])) == (3, 2)


def test_paradox_haze_brings_a_second_upkeep_for_the_same_lands():
    haze = {"card": "Paradox Haze", "attached_to": "North"}
    assert planned(scenario("Mystic Remora", haze, "3 Island"))["keeps"] == ["Mystic Remora"]
    assert planned(scenario("Mystic Remora", haze, "2 Island"))["keeps"] == []


def test_another_players_upkeep_is_planned_on_request():
    result = planned(scenario(south=["Mystic Remora", "Island"]), player="South")
    assert result["script"] == [{"upkeep": "South"}, {"pay": "Mystic Remora", "with": ["Island"]}]


def test_untracked_mana_is_taken_on_trust():
    result = planned(scenario(aged("Mystic Remora", 7), untracked=["mana"]))
    assert (result["keeps"], result["mana_left"]) == (["Mystic Remora"], None)


def test_a_million_counters_take_no_longer():
    result = planned(scenario(aged("Mystic Remora", 999_999), "1000000 Island"))
    assert result["tapped"] == 1_000_000


def test_out_of_time_it_gives_a_plan_and_says_that_it_is_not_proven():
    result = upkeep.plan(REMORA_AND_BRAID, seconds=1e-9)
    assert not result["proven"]
    assert "time ran out" in result["certainty"]
    assert "Braid of Fire" in result["keeps"]


def test_what_was_not_searched_is_listed():
    result = upkeep.plan("Juju Bubble, Island", opponent="Rishadan Port")
    assert [row["status"] for row in result["ignored"]] == ["reminder", "not-searched"]
    assert "leaving out" in result["certainty"]


@pytest.mark.parametrize("language", ["fr", "de"])
def test_the_advice_is_translated(language):
    english, other = (upkeep.plan(REMORA_AND_BRAID, lang=each) for each in ("en", language))
    assert other["script"] == english["script"]
    assert set(other["advice"]).isdisjoint(english["advice"])


@pytest.mark.parametrize(
    "options",
    [
        {"turns": 0},
        {"turns": 1_000},
        {"seconds": 0},
        {"seconds": float("nan")},
        {"land": "Sol Ring"},
        {"player": "West"},
        {"reserve": "{X}"},
    ],
)
def test_a_senseless_option_is_refused(options):
    with pytest.raises(upkeep.InputError):
        upkeep.plan(REMORA_AND_BRAID, **options)


def test_a_live_game_is_planned_from_wherever_it_stands():
    game = upkeep.new_game("Mystic Remora age 2, Braid of Fire age 1, Island")
    game.do(upkeep.Begin("North"))
    waiting = advise(game, Goal("North"), Voice())
    remora, braid = game.decision.items
    assert (waiting["value"], waiting["order"]) == (2, [braid.id, remora.id])

    game.answer((0, 1))
    stacked = advise(game, Goal("North", reserve=parse_symbols("{U}")), Voice())
    assert (stacked["keeps"], stacked["order"]) == (["Braid of Fire"], [remora.id, braid.id])

    game.do(upkeep.Resolve())
    asked = advise(game, Goal("North", {braid.source.id: -1}), Voice())
    assert asked["keeps"] == []
