class_name VillageLeg
extends TourLeg

const JUST_A_LOAF := &"option_3"
const BESIDE := Vector3(-0.9, 0.0, 1.1)

var _village: Village


func play(scene: Node) -> void:
	_village = scene
	_village.save_path = "user://tour_%d.save" % OS.get_process_id()
	await tour.wait(0.2)
	var archetypes := _village.world.get_archetype_names()
	tour.check("the_config_was_found", "shopkeeper" in archetypes, archetypes)
	await _approach("Shopkeeper")
	await tour.press(&"save")
	await _seven_actions()
	await _tempers()
	await _dialogue()
	await _masked_theft()
	await _theft()
	DirAccess.remove_absolute(_village.save_path)
	finished = true


func _seven_actions() -> void:
	var families: Array[StringName] = []
	for key in range(1, 8):
		await tour.press("option_%d" % key)
		families.append(_village.shopkeeper.character.feeling_family)
		await tour.press(&"load")
	var expected: Array[StringName] = [&"joy", &"joy", &"joy", &"anger", &"sadness", &"anger", &"fear"]
	tour.check("each_of_seven_actions_moves_the_shopkeeper", families == expected, families)
	var feeling := _village.shopkeeper.character.feeling
	tour.check("a_load_undoes_them", feeling == &"neutral" and _attitude("Shopkeeper") == 0.0, feeling)


func _tempers() -> void:
	var smith := await _approach("Smith")
	await tour.press(&"option_7")
	tour.check("an_attack_enrages_the_smith", smith.character.feeling == &"rage", smith.character.feeling)
	var weaver := await _approach("Weaver")
	await tour.press(&"option_7")
	await tour.wait(1.5)
	var fled := weaver.character.feeling == &"terror" and weaver.distance_to(_village.player) > 3.5
	tour.check("the_same_attack_makes_the_weaver_flee", fled, weaver.character.feeling)
	await tour.picture("village-attack")
	await tour.press(&"load")


func _dialogue() -> void:
	var prices: Array[int] = []
	for choice: StringName in [&"option_1", JUST_A_LOAF, &"option_2"]:
		prices.append(await _buy(choice))
		await tour.press(&"load")
	tour.check(
		"her_price_follows_what_is_said",
		0 < prices[0] and prices[0] < prices[1] and prices[1] < prices[2],
		prices
	)

	await tour.press(&"talk")
	var offered := _village.shopkeeper.choices.size()
	await _approach("Guard")
	tour.check("walking_off_ends_the_dialogue", offered == 3 and _village.shopkeeper.choices.is_empty())
	await tour.press(&"load")


func _masked_theft() -> void:
	var guard := _village.guard
	var farmer := _villager("Farmer").character
	await tour.press(&"toggle_overlay")
	await tour.press(&"mask")
	await tour.press(&"option_5")
	var overlay := _village.overlay
	tour.check(
		"the_overlay_shows_the_target", overlay.visible and overlay.character == _village.shopkeeper.character
	)
	var smith := _villager("Smith").character
	var blame := [smith.get_band(Player.MASK), smith.get_band(_village.player), smith.feeling_family]
	tour.check("a_witness_is_angry_with_the_mask", blame == [&"cold", &"neutral", &"anger"], blame)
	var only_heard: bool = farmer.get_feeling_cause().get("kind") == &"sound"
	tour.check("behind_the_wall_he_only_hears_a_cry", only_heard and farmer.npc.get_memories().is_empty())
	var unaware := guard.character.npc.get_memories().is_empty()
	await tour.wait(0.7)
	await tour.picture("village")
	await tour.press(&"toggle_overlay")

	await tour.until(func() -> bool: return not guard.character.npc.get_memories().is_empty(), 180.0)
	var origins := guard.character.npc.get_memories().map(
		func(each: Dictionary) -> StringName: return each.origin
	)
	tour.check("word_reaches_the_guard_by_gossip_alone", unaware and origins == [&"heard"], origins)
	tour.check("nobody_blames_the_player_yet", _attitude("Guard") == 0.0 and _attitude("Shopkeeper") == 0.0)

	await _approach("Guard")
	var standing := _village.world.get_standing(&"watch", _village.player)
	var is_blamed := standing < 0.0 and _attitude("Shopkeeper") < -0.3
	tour.check("unmasked_the_player_is_blamed", not _village.player.is_masked() and is_blamed, standing)
	await tour.press(&"talk")
	var why := "has heard that the stranger stole from the shopkeeper"
	tour.check(
		"she_says_why_she_is_cold", "dislikes" in guard.speech() and why in guard.speech(), guard.speech()
	)
	await tour.picture("village-guard")
	await tour.until(func() -> bool: return "the customer" in guard.speech(), 120.0)
	var is_civil := "the customer" in guard.speech() and "dislikes" not in guard.speech()
	tour.check("she_is_not_cold_to_the_next_customer", is_civil, guard.speech())

	await _approach("Guard")
	var before := guard.character.get_band(_village.player)
	await tour.press(&"pay_fine")
	var bands := [before, guard.character.get_band(_village.player), smith.get_band(_village.player)]
	tour.check("the_fine_ends_the_blame", bands == [&"cold", &"neutral", &"neutral"], bands)
	await tour.press(&"load")


func _theft() -> void:
	var fair := await _buy(JUST_A_LOAF)
	await tour.press(&"load")
	await tour.press(&"option_5")
	tour.check("a_witness_blames_the_thief", _attitude("Smith") < 0.0, _attitude("Smith"))
	tour.check("her_rival_approves", _attitude("Miller") > 0.0, _attitude("Miller"))

	for day in 3:
		await tour.press(&"skip_day")
	var keeper := _village.shopkeeper.character
	tour.check("three_days_calm_her", _village.day() == 4 and keeper.feeling == &"neutral", keeper.feeling)
	await _approach("Shopkeeper")
	await tour.until(func() -> bool: return keeper.feeling_family == &"anger", 2.0)
	tour.check("she_knows_the_thief_on_sight", keeper.feeling_family == &"anger", keeper.feeling)

	await tour.press(&"talk")
	await tour.picture("village-dialogue")
	await tour.press(&"save")
	var dear := await _answer(JUST_A_LOAF)
	tour.check("the_robbed_shopkeeper_charges_more_days_later", dear > fair, [fair, dear])
	await tour.press(&"load")
	var again := await _answer(JUST_A_LOAF)
	tour.check("a_save_in_mid_dialogue_goes_on", again == dear, again)


## Walks up to a villager. If someone else is in the way, it tries from another side.
func _approach(trade: String) -> Villager:
	var villager := _villager(trade)
	var player := _village.player
	for attempt in 12:
		var step := func() -> bool:
			var way := villager.position + BESIDE.rotated(Vector3.UP, attempt * 1.3) - player.position
			tour.steer(way.normalized())
			return _village.target == villager and way.length() < 0.3
		if await tour.until(step, 3.0):
			tour.steer(Vector3.ZERO)
			return villager
	tour.fail("the player could not reach the " + trade)
	return villager


func _buy(choice: StringName) -> int:
	await tour.press(&"talk")
	return await _answer(choice)


## Returns the price that she asks, or 0 if she asks none.
func _answer(choice: StringName) -> int:
	_village.shopkeeper.price = 0
	await tour.press(choice)
	await tour.until(func() -> bool: return _village.shopkeeper.price > 0, 5.0)
	return _village.shopkeeper.price


func _attitude(trade: String) -> float:
	return _villager(trade).character.get_attitude(_village.player)


func _villager(trade: String) -> Villager:
	return _village.world.get_node(trade)
