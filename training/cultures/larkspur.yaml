id: larkspur
name: "Larkspur Terrace Set"
voice: "Breezy rich youths who toss off light, quick sentences with careless exaggeration and smart-set slang. Troubles are ghastly or a bore, pleasures are marvelous, and people pop, dash and toddle about."
behavior_style: "They lounge, saunter and flick, doing things with an airy, offhand grace."
