# Holidays of Germany, Austria, Switzerland, Liechtenstein, Luxembourg and South Tyrol, and common foreign ones.

@group holiday
neujahr | neujahrstag[s|es] :: HOLIDAY :: date(1, 1)   # Neujahr 2024 => 2024-01-01
berchtoldstag :: HOLIDAY :: date(1, 2)   # Berchtoldstag 2024 => 2024-01-02
dreikönig[e|stag|sfest] | [heilige|heiligen|hl .] drei könige | epiphanias :: HOLIDAY :: date(1, 6)   # Dreikönig 2024 => 2024-01-06
lichtmess | {mariä|maria} lichtmess :: HOLIDAY :: date(2, 2)   # Lichtmess 2024 => 2024-02-02
valentinstag :: HOLIDAY :: date(2, 14)   # Valentinstag 2024 => 2024-02-14
schalttag :: HOLIDAY :: date(2, 29)   # Schalttag 2024 => 2024-02-29
weltfrauentag | [internationale|internationalen|internationaler] frauentag :: HOLIDAY :: date(3, 8)   # Weltfrauentag 2024 => 2024-03-08
josefstag | josefitag | josefi :: HOLIDAY :: date(3, 19)   # Josefstag 2024 => 2024-03-19
walpurgisnacht :: HOLIDAY :: date(4, 30)   # Walpurgisnacht 2024 => 2024-04-30
tag der arbeit | maifeiertag | staatsfeiertag :: HOLIDAY :: date(5, 1)   # Tag der Arbeit 2024 => 2024-05-01
europatag :: HOLIDAY :: date(5, 9)   # Europatag 2024 => 2024-05-09
johannistag | johanni :: HOLIDAY :: date(6, 24)   # Johannistag 2024 => 2024-06-24
siebenschläfertag :: HOLIDAY :: date(6, 27)   # Siebenschläfertag 2024 => 2024-06-27
peter und paul :: HOLIDAY :: date(6, 29)   # Peter und Paul 2024 => 2024-06-29
bundesfeiertag | bundesfeier :: HOLIDAY :: date(8, 1)   # Bundesfeiertag 2024 => 2024-08-01
augsburger friedensfest :: HOLIDAY :: date(8, 8)   # Augsburger Friedensfest 2024 => 2024-08-08
{mariä|maria|mariae} himmelfahrt | hochunserfrauentag | ferragosto :: HOLIDAY :: date(8, 15)   # Mariä Himmelfahrt 2024 => 2024-08-15
weltkindertag :: HOLIDAY :: date(9, 20)   # Weltkindertag 2024 => 2024-09-20
michaelistag | michaeli :: HOLIDAY :: date(9, 29)   # Michaelistag 2024 => 2024-09-29
tag der deutschen einheit | einheitsfeiertag :: HOLIDAY :: date(10, 3)   # Tag der Deutschen Einheit 2024 => 2024-10-03
österreichisch{er|e|en} nationalfeiertag | nationalfeiertag :: HOLIDAY :: date(10, 26)   # Österreichischer Nationalfeiertag 2024 => 2024-10-26
reformationstag | reformationsfest :: HOLIDAY :: date(10, 31)   # Reformationstag 2024 => 2024-10-31
halloween :: HOLIDAY :: date(10, 31)   # Halloween 2024 => 2024-10-31
allerheiligen :: HOLIDAY :: date(11, 1)   # Allerheiligen 2024 => 2024-11-01
allerseelen :: HOLIDAY :: date(11, 2)   # Allerseelen 2024 => 2024-11-02
martinstag | {sankt|st .} [-] martinstag | martini :: HOLIDAY :: date(11, 11)   # Martinstag 2024 => 2024-11-11
leopolditag | leopoldi :: HOLIDAY :: date(11, 15)   # Leopolditag 2024 => 2024-11-15
barbaratag :: HOLIDAY :: date(12, 4)   # Barbaratag 2024 => 2024-12-04
nikolaustag | nikolaus :: HOLIDAY :: date(12, 6)   # Nikolaustag 2024 => 2024-12-06
{mariä|maria} empfängnis :: HOLIDAY :: date(12, 8)   # Mariä Empfängnis 2024 => 2024-12-08
heiligabend | heilig{er|e|en} abend | heilig abend | weihnachtsabend :: HOLIDAY :: date(12, 24)   # Heiligabend 2024 => 2024-12-24
weihnachten | weihnachtsfest | weihnacht | christtag | [erste|ersten|erster|1 .] {weihnachtstag|weihnachtsfeiertag} :: HOLIDAY :: date(12, 25)   # Weihnachten 2024 => 2024-12-25
{zweiter|zweite|zweiten|2 .} {weihnachtstag|weihnachtsfeiertag} | stephanstag | stefanitag | stephanitag | stefanstag :: HOLIDAY :: date(12, 26)   # Zweiter Weihnachtstag 2024 => 2024-12-26
silvester | sylvester | silvestertag | altjahrstag :: HOLIDAY :: date(12, 31)   # Silvester 2024 => 2024-12-31

ostern | ostersonntag | osterfest :: HOLIDAY :: easter   # Ostern 2024 => 2024-03-31
weiberfastnacht | weiberfasnacht | altweiber | {schmutzig|unsinnig}{er|e|en} donnerstag :: HOLIDAY :: moved(easter, times(-52, day))   # Weiberfastnacht 2024 => 2024-02-08
{faschings|fastnachts|karnevals}samstag :: HOLIDAY :: moved(easter, times(-50, day))   # Faschingssamstag 2024 => 2024-02-10
{faschings|fastnachts|karnevals|tulpen}sonntag :: HOLIDAY :: moved(easter, times(-49, day))   # Faschingssonntag 2024 => 2024-02-11
rosenmontag | faschingsmontag :: HOLIDAY :: moved(easter, times(-48, day))   # Rosenmontag 2024 => 2024-02-12
{faschings|fastnachts|karnevals|veilchen}dienstag | fastnacht :: HOLIDAY :: moved(easter, times(-47, day))   # Faschingsdienstag 2024 => 2024-02-13
aschermittwoch :: HOLIDAY :: moved(easter, times(-46, day))   # Aschermittwoch 2024 => 2024-02-14
palmsonntag :: HOLIDAY :: moved(easter, times(-7, day))   # Palmsonntag 2024 => 2024-03-24
gründonnerstag :: HOLIDAY :: moved(easter, times(-3, day))   # Gründonnerstag 2024 => 2024-03-28
karfreitag :: HOLIDAY :: moved(easter, times(-2, day))   # Karfreitag 2024 => 2024-03-29
karsamstag | ostersamstag | karsonnabend :: HOLIDAY :: moved(easter, times(-1, day))   # Karsamstag 2024 => 2024-03-30
ostermontag :: HOLIDAY :: moved(easter, day)   # Ostermontag 2024 => 2024-04-01
{weiß|weiss}{er|e|en} sonntag :: HOLIDAY :: moved(easter, times(7, day))   # Weißer Sonntag 2024 => 2024-04-07
christi himmelfahrt | himmelfahrt | himmelfahrtstag | auffahrtstag | vatertag :: HOLIDAY :: moved(easter, times(39, day))   # Christi Himmelfahrt 2024 => 2024-05-09
pfingstsamstag :: HOLIDAY :: moved(easter, times(48, day))   # Pfingstsamstag 2024 => 2024-05-18
pfingsten | pfingstsonntag | pfingstfest :: HOLIDAY :: moved(easter, times(49, day))   # Pfingsten 2024 => 2024-05-19
pfingstmontag :: HOLIDAY :: moved(easter, times(50, day))   # Pfingstmontag 2024 => 2024-05-20
dreifaltigkeitssonntag | trinitatis :: HOLIDAY :: moved(easter, times(56, day))   # Dreifaltigkeitssonntag 2024 => 2024-05-26
fronleichnam | fronleichnamstag :: HOLIDAY :: moved(easter, times(60, day))   # Fronleichnam 2024 => 2024-05-30
herz - jesu - sonntag :: HOLIDAY :: moved(easter, times(70, day))   # Herz-Jesu-Sonntag 2024 => 2024-06-09
orthodox{es|e|en} {ostern|osterfest} :: HOLIDAY :: orthodox_easter   # orthodoxes Ostern 2024 => 2024-05-05

muttertag :: HOLIDAY :: nth(2, sunday, may)   # Muttertag 2024 => 2024-05-12
[eidgenössische|eidgenössischen|eidgenössischer] bettag :: HOLIDAY :: nth(3, sunday, september)   # Bettag 2024 => 2024-09-15
erntedank | erntedankfest :: HOLIDAY :: nth(1, sunday, october)   # Erntedank 2024 => 2024-10-06
# The first Sunday of Advent is three days after the last Thursday of November.
volkstrauertag :: HOLIDAY :: moved(nth(-1, thursday, november), times(-11, day))   # Volkstrauertag 2024 => 2024-11-17
{buß|buss} [-] und bettag :: HOLIDAY :: moved(nth(-1, thursday, november), times(-8, day))   # Buß- und Bettag 2024 => 2024-11-20
totensonntag | ewigkeitssonntag :: HOLIDAY :: moved(nth(-1, thursday, november), times(-4, day))   # Totensonntag 2024 => 2024-11-24
advent | adventssonntag | adventsonntag :: HOLIDAY\ORD :: \n. moved(nth(-1, thursday, november), times(plus(times(between(n, 1, 4), 7), -4), day))   # 3. Advent 2024 => 2024-12-15

thanksgiving :: HOLIDAY :: holiday("Thanksgiving Day", "US")   # Thanksgiving 2024 => 2024-11-28
black friday :: HOLIDAY :: holiday("Day After Thanksgiving", "US-CA")   # Black Friday 2024 => 2024-11-29
pessach | pessachfest :: HOLIDAY :: holiday("Pesach", "IL")   # Pessach 2024 => 2024-04-23
rosch {haschana|ha - schana} :: HOLIDAY :: holiday("Rosh Hashanah", "IL")   # Rosch Haschana 2024 => 2024-10-03
jom kippur :: HOLIDAY :: holiday("Yom Kippur", "IL")   # Jom Kippur 2024 => 2024-10-12
chanukka :: HOLIDAY :: holiday("Hanukkah", "IL")   # Chanukka 2023 => 2023-12-08
zuckerfest | ramadanfest :: HOLIDAY :: holiday("Eid al-Fitr", "AE")   # Zuckerfest 2024 => 2024-04-10
opferfest :: HOLIDAY :: holiday("Eid al-Adha", "AE")   # Opferfest 2024 => 2024-06-16
chinesisch{es|e|en} {neujahr|neujahrsfest} :: HOLIDAY :: holiday("Chinese New Year", "SG")   # chinesisches Neujahr 2024 => 2024-02-10
