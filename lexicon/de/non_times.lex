# Phrases that are certainly no time expressions, and block the candidates inside them.

@group non-time
@block NON_TIME   # [2000] Euro => none

# Ages.
alt[e|en|er|es|em] | jung | älter[e|en] | jünger[e|en] :: NON_TIME\SPAN :: \d. 0   # [56 Jahre] alt => none
alter von | alter : | alter ab :: NON_TIME/SPAN :: \d. 0   # im Alter von [9 Monaten] => none
alter {von|zwischen} :: (NON_TIME/SPAN)/AGE_RANGE_START :: \x. \d. 0   # im Alter von 3 bis [6 Jahren] => none
{kinder|kindern|jugendliche|jugendlichen|personen|senioren|erwachsene} {ab|bis|unter|über} | {altersgrenze|mindestalter|durchschnittsalter} von :: NON_TIME/SPAN :: \d. 0   # Kinder ab [6 Jahren] => none
- | bis | und :: AGE_RANGE_START\{SMALL|DUR} :: \x. 0   # im Alter zwischen 3 und [9 Jahren] => none

# Numbers of things.
§ | § § | {paragraf|paragraph|artikel|art .|absatz|abs .|ziffer|kapitel|abschnitt|anlage|tabelle|abbildung|abb .|seite|s .|rn .|az .} :: NON_TIME/C :: \n. 0   # § [1922] => none
zimmer | raum | saal | gleis | linie | flug | postfach | durchwahl | nummer | nr [.] | din | iso | tel [.] [:] | plz :: NON_TIME/C :: \n. 0   # Raum [2012] => none

# Amounts.
euro | eur | € | franken | chf | dollar | us - dollar | mark | dm | schilling | lire | pfund | cent | prozent[punkte|punkten] :: NON_TIME\C :: \n. 0   # um [12] Prozent => none
mg | ml | kg | km | kwh | mw | ps | {meter|kilometer|quadratmeter|kubikmeter|höhenmeter|liter}[n] | tonnen | hektar | gramm | kilo | grad :: NON_TIME\C :: \n. 0   # [2000] Meter => none

# Greetings and idioms.
{guten|schönen} {morgen|tag|abend} | gute nacht | schönes wochenende | frohe {ostern|weihnachten|pfingsten} | {frohes|gutes} neues jahr :: NON_TIME :: 0   # Guten [Morgen] => none
zur zeit {der|des} :: NON_TIME :: 0   # [zur Zeit] der Römer => none
von heute auf morgen | nun {mal|einmal} | früher oder später | früher als :: NON_TIME :: 0   # von [heute] auf morgen => none
