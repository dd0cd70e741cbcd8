# Units of time, and amounts of them.

@group unit
sekunde :: UNIT :: second   # eine Sekunde => PT1S
sekunden :: UNITS :: second   # 30 Sekunden => PT30S
minute :: UNIT :: minute   # eine Minute => PT1M
minuten :: UNITS :: minute   # 30 Minuten => PT30M
stunde :: UNIT :: hour   # eine Stunde => PT1H
stunden :: UNITS :: hour   # 48 Stunden => PT48H
tag | tages | kalendertag :: UNIT :: day   # ein Tag => P1D
tage | tagen | kalendertage[n] :: UNITS :: day   # 14 Tage => P14D
woche | kalenderwoche | arbeitswoche :: CALENDAR_UNIT :: week   # eine Woche => P1W
wochen | kalenderwochen :: UNITS :: week   # drei Wochen => P3W
monat[s] | kalendermonat[s] :: CALENDAR_UNIT :: month   # ein Monat => P1M
monate[n] | kalendermonate[n] :: UNITS :: month   # sechs Monate => P6M
quartal[s] | kalenderquartal[s] | kalendervierteljahr[s|es] :: CALENDAR_UNIT :: quarter   # nächstes Quartal => 2024-Q2
quartale[n] :: UNITS :: quarter   # drei Quartale => P3Q
halbjahr[s|es] :: CALENDAR_UNIT :: half   # nächstes Halbjahr => 2024-H2
jahr[es|s] | {kalender|schul|vertrags}jahr[es|s] :: CALENDAR_UNIT :: year   # ein Jahr => P1Y
jahre[n] | {kalender|dienst|berufs|ehe}jahre[n] :: UNITS :: year   # zehn Jahre => P10Y
jahrzehnt[s] | dekade :: CALENDAR_UNIT :: decade   # ein Jahrzehnt => P10Y
jahrzehnte[n] | dekaden :: UNITS :: decade   # zwei Jahrzehnte => P20Y
jahrhundert[s] :: CALENDAR_UNIT :: century   # ein Jahrhundert => P100Y
jahrhunderte[n] :: UNITS :: century   # zwei Jahrhunderte => P200Y
jahrtausend[s] :: CALENDAR_UNIT :: millennium   # ein Jahrtausend => P1000Y
jahrtausende[n] :: UNITS :: millennium   # zwei Jahrtausende => P2000Y
nächte[n] :: COUNTED :: day   # drei Nächte => P3D
wochenenden :: COUNTED :: weekend   # zwei Wochenenden => P2WE
{werk|arbeits|bankarbeits|geschäfts|handels}tag[e|en|es] :: COUNTED :: business(day)   # vor drei Werktagen => 2024-03-08
{urlaubs|schul|verhandlungs|öffnungs}tage[n] :: COUNTED :: day   # 30 Urlaubstage => P30D
{arbeits|unterrichts|einsatz|flug|auto}stunden :: COUNTED :: hour   # 400 Arbeitsstunden => PT400H
{geh|spiel|auto}minuten :: COUNTED :: minute   # zehn Gehminuten => PT10M
semester[n] :: COUNTED :: times(6, month)   # vier Semester => P24M

@group short-unit
sek [.] | ~s :: COUNTED :: second   # 30 Sek. => PT30S
min [.] :: COUNTED :: minute   # 20 Min. => PT20M
std [.] | h :: COUNTED :: hour   # 48 h => PT48H
tg [.] | ~d :: COUNTED :: day   # 10d => P10D
wo . :: COUNTED :: week   # 6 Wo. => P6W
mon . | mte [.] :: COUNTED :: month   # 6 Mon. => P6M
millisekunden :: COUNTED :: times(0.001, second)   # 500 Millisekunden => PT0.5S

@group adjective
sekündig[e|en|er|es|em] :: UNIT_ADJECTIVE :: second   # zehnsekündig => PT10S
minütig[e|en|er|es|em] :: UNIT_ADJECTIVE :: minute   # 90-minütige => PT90M
stündig[e|en|er|es|em] :: UNIT_ADJECTIVE :: hour   # zweistündige => PT2H
tägig[e|en|er|es|em] :: UNIT_ADJECTIVE :: day   # dreitägiger => P3D
wöchig[e|en|er|es|em] :: UNIT_ADJECTIVE :: week   # dreiwöchig => P3W
monatig[e|en|er|es|em] :: UNIT_ADJECTIVE :: month   # sechsmonatige => P6M
jährig[e|en|er|es|em] :: UNIT_ADJECTIVE :: year   # 50-jähriges => P50Y
@shift C :: LENGTH_ADJECTIVE/UNIT_ADJECTIVE :: \n. \u. times(n, u)   # vierzehntägige => P14D
- :: UNIT_ADJECTIVE/UNIT_ADJECTIVE :: \u. u   # 14-tägige => P14D
ein | ganz :: LENGTH_ADJECTIVE/UNIT_ADJECTIVE :: \u. u   # einwöchigen => P1W
halb :: LENGTH_ADJECTIVE/UNIT_ADJECTIVE :: \u. times(0.5, u)   # halbstündige => PT30M
viertel :: LENGTH_ADJECTIVE/UNIT_ADJECTIVE :: \u. times(0.25, u)   # viertelstündige => PT15M
mehr | lang | viel :: LENGTH_ADJECTIVE/UNIT_ADJECTIVE :: \u. some(u)   # langjährige => PXY

@group amount
@shift C :: DUR/COUNTED :: \n. \u. times(n, u)   # drei Tage => P3D
@shift DUR :: DUR/DUR :: \a. \b. plus(a, b)   # 2 Stunden 30 Minuten => PT2H30M
@shift UNITS :: VAGUE_DUR :: \u. some(u)   # Wochen => PXW
@shift FRACTION :: FRACTIONAL_DUR/UNIT :: \f. \u. times(f, u)   # Viertelstunde => PT15M
vierteljahr[s|es] :: FRACTIONAL_DUR :: times(3, month)   # ein Vierteljahr => P3M
dreivierteljahr[s|es] :: FRACTIONAL_DUR :: times(9, month)   # ein Dreivierteljahr => P9M
vierteljahrhundert[s] :: FRACTIONAL_DUR :: times(25, year)   # ein Vierteljahrhundert => P25Y
[ein] paar | einige[n|r] | mehrere[n|r] | wenige[n|r] | viele[n|r] | etliche[n|r] | zahlreiche[n|r] | lange[n|r] | unzählige[n] | einige[n] wenige[n] :: VAGUE_DUR/{UNITS|COUNTED} :: \u. some(u)   # ein paar Tage => PXD
{hunderte|tausende|dutzende|millionen|milliarden}[n] [von] | {mehrere|einige}[n] {hundert|tausend} :: VAGUE_DUR/UNITS :: \u. some(u)   # Tausende von Jahren => PXY
{eine|einer} weile | {einige|einiger|geraume|geraumer} zeit | eine {zeitlang|zeit lang} :: VAGUE_DUR :: unknown   # eine Weile => PXX

@group determiner
ein | eine | einem | einen | einer | eines :: DUR/{UNIT|FRACTIONAL_DUR} :: \u. u   # ein halbes Jahr => P6M
ein | einem | einen | eines :: DUR/SINGLE_UNIT :: \u. u   # ein Wochenende => P1WE
wochenende :: SINGLE_UNIT :: weekend   # einem Wochenende => P1WE
{werk|arbeits}tag[es] :: SINGLE_UNIT :: business(day)   # ein Werktag => P1D
{ein|eine|einem|einen|einer} {ganz|voll|weiter|einzig}{e|en|er|es} :: DUR/UNIT :: \u. u   # ein ganzes Jahr => P1Y
{ein|eine|einem|einen|einer} gut{e|en|er|es} :: SPAN/{UNIT|FRACTIONAL_DUR} :: \u. more_than(u)   # eine gute Stunde => PT1H
{ein|eine|einem|einen|einer} knapp{e|en|er|es} :: SPAN/{UNIT|FRACTIONAL_DUR} :: \u. less_than(u)   # ein knappes Jahr => P1Y
{ganz|gesamt}{e|en|er|es} :: LENGTH_NOUN/UNIT :: \u. u   # den ganzen Tag => P1D
der | die | das | dem | den | des :: LENGTH/LENGTH_NOUN :: \d. d   # die letzten Tage => PXD
die | den | diese | diesen :: LENGTH/SPAN :: \d. d   # die drei Monate => P3M
weitere[n|r] | ganze[n] | volle[n] :: DUR/DUR :: \d. d   # weitere zwei Wochen => P2W
{letzt|vergangen|zurückliegend|vorig|vorangegangen|vorausgegangen|abgelaufen|jüngst|verflossen}{e|en|er} :: LENGTH_NOUN/DUR :: \d. ending(d)   # die vergangenen drei Jahre => P3Y
{nächst|naechst|kommend|folgend|darauffolgend|anschließend|bevorstehend}{e|en|er} :: LENGTH_NOUN/DUR :: \d. starting(d)   # den nächsten Tagen => PXD
{erst|verbleibend|restlich|übrig}{e|en} :: LENGTH_NOUN/DUR :: \d. d   # die ersten neun Monate => P9M
{folge|vor|anfangs}jahre[n] :: LENGTH_NOUN :: some(year)   # den Folgejahren => PXY
alle | [die|den] {nächsten|letzten|kommenden|vergangenen|ersten} :: LED_NUMBER/SMALL :: \n. n   # [alle 4] bis 6 Stunden => PT4H

@group connective
- | weitere[n] | ganze[n] | volle[n] | lange[n] | kurze[n] | aufeinanderfolgende[n] | aufeinander folgende[n] | zusätzliche[n] :: COUNTED/COUNTED :: \u. u   # drei volle Tage => P3D
{schwer|hart|schön|erfolgreich|intensiv|arbeitsreich|ereignisreich|turbulent|spannend|wertvoll|ehrenamtlich|freiwillig|geleistet|bang}{e|en|er|es} :: QUALIFIED_UNIT/N :: \u. u   # zwei schwere Jahre => P2Y
ein | eine | einem | einen | einer :: DUR/QUALIFIED_UNIT :: \u. u   # ein schweres Jahr => P1Y
beiden :: DUR/UNITS :: \u. times(2, u)   # die letzten beiden Jahre => P2Y
und | , :: (DUR\DUR)/DUR :: \b. \a. plus(a, b)   # drei Wochen und zwei Tage => P3W2D

@group suffix
lang :: LENGTH\SPAN :: \d. d   # sechs Jahre lang => P6Y
~lange | ~langen | ~langer | ~langes | ~langem :: LENGTH_ADJECTIVE\UNITS :: \u. some(u)   # jahrelange => PXY
nächtelang :: LENGTH :: some(day)   # nächtelang => PXD
jahresfrist :: LENGTH :: year   # Jahresfrist => P1Y
monatsfrist :: LENGTH :: month   # Monatsfrist => P1M
wochenfrist :: LENGTH :: week   # Wochenfrist => P1W
rund um die uhr :: LENGTH :: times(24, hour)   # rund um die Uhr => PT24H

@group modifier
etwa | rund | ungefähr | circa | zirka | ca [.] | rd . | gegen | an die :: {SPAN/DUR|LENGTH/LENGTH_ADJECTIVE} :: \d. about(d)   # rund 200 Stunden => PT200H
[etwas|weit] {mehr als|über} | gut | länger als :: {SPAN/DUR|LENGTH/LENGTH_ADJECTIVE} :: \d. more_than(d)   # gut ein Jahr => P1Y
weniger als | unter | fast | knapp | beinahe | nahezu | annähernd | kaum | nicht einmal | bald :: {SPAN/DUR|LENGTH/LENGTH_ADJECTIVE} :: \d. less_than(d)   # knapp zwei Stunden => PT2H
mindestens | wenigstens | mind . | nicht weniger als :: SPAN/DUR :: \d. at_least(d)   # mindestens 20 Jahre => P20Y
höchstens | maximal | max . | bis zu | längstens | nicht {mehr|länger} als :: SPAN/DUR :: \d. at_most(d)   # bis zu drei Wochen => P3W
nur | [fast|ziemlich] genau | exakt | nunmehr | gerade [einmal|mal] :: SPAN/DUR :: \d. d   # vor genau drei Jahren => 2021
