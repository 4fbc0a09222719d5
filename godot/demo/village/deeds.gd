class_name Deeds
## The seven built-in actions, in the order of their keys, and how a gossip tells of each.

const TOLD := {
	&"talk_politely": "is polite",
	&"give_item": "brings gifts",
	&"give_money": "gives alms",
	&"talk_rudely": "is rude",
	&"steal_item": "is a thief",
	&"steal_money": "picks pockets",
	&"attack": "is violent",
}
