# Units of time, and amounts of them.

@group unit
segundo :: COUNTED :: second   # un segundo => PT1S
segundos :: UNITS :: second   # tres segundos => PT3S
minuto | minutito :: UNIT :: minute   # un minuto => PT1M
minutos | minutitos :: UNITS :: minute   # tres minutos => PT3M
hora | horita :: UNIT :: hour   # una hora => PT1H
horas | horitas :: UNITS :: hour   # tres horas => PT3H
día :: UNIT :: day   # un día => P1D
días :: UNITS :: day   # tres días => P3D
jornadas laborales | jornadas de trabajo :: UNITS :: day   # tres jornadas laborales => P3D
semana | semanita :: CALENDAR_UNIT :: week   # una semana => P1W
semanas | semanitas :: UNITS :: week   # tres semanas => P3W
quincena | quincenas :: COUNTED :: times(15, day)   # una quincena => P15D
mes :: CALENDAR_UNIT :: month   # un mes => P1M
meses :: UNITS :: month   # tres meses => P3M
bimestre | bimestres :: COUNTED :: times(2, month)   # un bimestre => P2M
trimestre :: CALENDAR_UNIT :: quarter   # este trimestre => 2024-Q1
trimestres :: UNITS :: quarter   # tres trimestres => P3Q
cuatrimestre | cuatrimestres :: UNIT :: times(4, month)   # un cuatrimestre => P4M
semestre :: CALENDAR_UNIT :: half   # este semestre => 2024-H1
semestres :: UNITS :: half   # tres semestres => P18M
año :: CALENDAR_UNIT :: year   # un año => P1Y
años | añitos :: UNITS :: year   # tres años => P3Y
temporada :: COUNTED :: year   # una temporada => P1Y
temporadas | ejercicios :: UNITS :: year   # tres temporadas => P3Y
bienio | bienios :: UNIT :: times(2, year)   # un bienio => P2Y
trienio | trienios :: UNIT :: times(3, year)   # un trienio => P3Y
cuatrienio | cuatrienios :: UNIT :: times(4, year)   # un cuatrienio => P4Y
lustro | lustros | quinquenio | quinquenios :: UNIT :: times(5, year)   # dos lustros => P10Y
sexenio | sexenios :: UNIT :: times(6, year)   # un sexenio => P6Y
década | decenio :: CALENDAR_UNIT :: decade   # una década => P10Y
décadas | decenios :: UNITS :: decade   # tres décadas => P30Y
siglo | centuria :: CALENDAR_UNIT :: century   # un siglo => P100Y
siglos | centurias :: UNITS :: century   # tres siglos => P300Y
milenio :: CALENDAR_UNIT :: millennium   # un milenio => P1000Y
milenios :: UNITS :: millennium   # tres milenios => P3000Y
noche | noches :: COUNTED :: day   # tres noches => P3D
{fin|fines} de semana :: COUNTED :: weekend   # dos fines de semana => P2WE

@group short-unit
seg | segs | ~s :: COUNTED :: second   # 30 seg => PT30S
min | mins :: COUNTED :: minute   # 30 min => PT30M
h | hs | hr | hrs :: COUNTED :: hour   # 48 h => PT48H
~d :: COUNTED :: day   # 10d => P10D
sem :: COUNTED :: week   # 3 sem => P3W
milisegundos :: COUNTED :: times(0.001, second)   # 500 milisegundos => PT0.5S
décimas de segundo :: COUNTED :: times(0.1, second)   # tres décimas de segundo => PT0.3S

@group amount
@shift C :: DUR/COUNTED :: \n. \u. times(n, u)   # tres días => P3D
@shift DUR :: DUR/DUR :: \a. \b. plus(a, b)   # 2 h 30 min => PT2H30M
@shift UNITS :: VAGUE_DUR :: \u. some(u)   # semanas => PXW
medio | media :: DUR/UNIT :: \u. times(0.5, u)   # media hora => PT30M
@shift FRACTION :: DUR/UNIT :: \f. \u. times(f, u)   # un cuarto de siglo => P25Y
y {medio|media} :: DUR\{DUR|UNIT} :: \d. and_a_half(d)   # año y medio => P1Y6M
y cuarto :: DUR\{DUR|UNIT} :: \d. plus(of_unit(hour, d), times(15, minute))   # una hora y cuarto => PT1H15M
un par de :: DUR/UNITS :: \u. times(2, u)   # un par de días => P2D
{vari|algun|much|poc|un|tant|numeros|demasiad|escas|larg|muchísim}{os|as} | bastantes | unos {pocos|cuantos} | unas {pocas|cuantas} | {los|muy} pocos | {las|muy} pocas :: VAGUE_DUR/UNITS :: \u. some(u)   # varios días => PXD
{decenas|docenas|cientos|centenares|miles|millones|cuestión} de :: VAGUE_DUR/UNITS :: \u. some(u)   # miles de años => PXY
{varias|algunas|muchas} jornadas :: VAGUE_DUR :: some(day)   # varias jornadas => PXD
{un|algún|mucho|poco|bastante|largo|cierto|tanto|demasiado} tiempo | un [buen|largo] {rato|ratito} :: VAGUE_DUR :: unknown   # algún tiempo => PXX
un [buen|largo] {rato|ratito} | todo el rato | unos {instantes|momentos} :: VAGUE_DUR :: some(minute)   # un rato => PTXM

@group determiner
todo el | toda la | todo un | toda una | otro | otra | un {solo|mismo} | una {sola|misma} :: LENGTH/UNIT :: \u. u   # todo el día => P1D
los | las | estos | estas | esos | esas | aquellos | aquellas | otros | otras :: LENGTH/{DUR|QUALIFIED_DUR} :: \d. d   # los nueve meses => P9M
[los|las|estos|estas] {últim|pasad}{os|as} | {los|las} anteriores :: LENGTH/DUR :: \d. ending(d)   # los últimos tres años => P3Y
{el|del} último | la última :: LENGTH/{UNIT|DUR} :: \u. ending(u)   # la última década => P10Y
[los|las] {próximos|próximas|siguientes} :: LENGTH/DUR :: \d. starting(d)   # los próximos días => PXD
[los|las|sus] {primeros|primeras} :: LENGTH/DUR :: \d. d   # los primeros nueve meses => P9M
{el|del|la|su|un|una} :: (LENGTH/UNIT)/ORD :: \n. \u. u   # el segundo año => P1Y
{el|del|al} :: (ORDINAL_LENGTH/COUNTED)/ORD :: \n. \u. times(n, u)   # [el quinto día] desde => P5D
cada | {los|las} {últim|próxim|primer}{os|as} :: LED_NUMBER/SMALL :: \n. n   # [cada 6] u 8 horas => PT6H

@group connective
{últim|pasad|próxim|primer|larg|escas|intens}{os|as} | siguientes :: COUNTED/UNITS :: \u. u   # los cinco últimos años => P5Y
hábil | hábiles | laborable | laborables | laborales | lectivos :: COUNTED\N :: \u. business(u)   # dentro de tres días hábiles => 2024-03-18
natural | naturales | calendario | corridos | {consecutiv|seguid|enter|complet|ininterrumpid}{o|a}[s] :: COUNTED\N :: \u. u   # treinta días naturales => P30D
y | , | con :: (DUR\DUR)/DUR :: \b. \a. plus(a, b)   # dos años y tres meses => P2Y3M

@group suffix
más | adicionales | finales | iniciales :: QUALIFIED_DUR\SPAN :: \d. d   # un año más => P1Y
siguientes | posteriores | venideros | venideras | próximos | próximas :: QUALIFIED_DUR\DUR :: \d. starting(d)   # años venideros => PXY
anteriores | previos | previas | precedentes | pasados | pasadas | recientes :: QUALIFIED_DUR\DUR :: \d. ending(d)   # años anteriores => PXY
aniversario :: LENGTH\{ORD|C|ROMAN} :: \n. times(n, year)   # 50 aniversario => P50Y
{el|del|su} :: (LENGTH/ANNIVERSARY)/{ORD|C|ROMAN} :: \n. \x. times(n, year)   # el décimo aniversario => P10Y
aniversario :: ANNIVERSARY :: 0   # su 25 aniversario => P25Y
y pico | o más | largos | largas :: SPAN\DUR :: \d. more_than(d)   # dos años y pico => P2Y
aproximadamente | más o menos | o dos :: SPAN\DUR :: \d. about(d)   # una hora más o menos => PT1H
como máximo :: SPAN\DUR :: \d. at_most(d)   # dos días como máximo => P2D
como mínimo :: SPAN\DUR :: \d. at_least(d)   # dos días como mínimo => P2D

@group modifier
unos | unas | aproximadamente | alrededor de | cerca de | en torno a | más o menos :: SPAN/DUR :: \d. about(d)   # unos tres años => P3Y
[algo|poco|un poco] más de :: SPAN/DUR :: \d. more_than(d)   # más de dos semanas => P2W
[algo|poco|un poco] menos de | casi :: SPAN/DUR :: \d. less_than(d)   # casi tres meses => P3M
al menos | por lo menos | como mínimo | no menos de | un mínimo de :: SPAN/DUR :: \d. at_least(d)   # al menos dos meses => P2M
como {máximo|mucho} | no más de | un máximo de :: SPAN/DUR :: \d. at_most(d)   # un máximo de dos meses => P2M
