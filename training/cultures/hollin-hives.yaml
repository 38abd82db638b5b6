id: hollin-hives
name: Hollin Hives
voice: "Soft-spoken beekeepers with no contractions. They use mild, old words, put the time first, and close a statement with as it happens."
behavior_style: "Soft, slow handling in old words, joined by then."
contractions: false
closing_tags: ["as it happens"]
address: "dear heart"
registers: ["soft", "placid", "murmuring"]
oaths: ["smoke and sting"]
diction: {hive: [skep], hives: [skeps], flowers: [blossoms], field: [meadow], angry: [vexed], jar: [crock], jars: [crocks], candle: [taper], candles: [tapers], sick: [ailing], house: [cottage], smell: [scent], evening: [eventide], maybe: [perhaps]}
