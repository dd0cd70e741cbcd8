# Phrases that are certainly no time expressions, and block the candidates inside them.

@group non-time
@block NON_TIME   # [2000] euros => none

# "Mañana" after a determiner is the morning.
@block TOMORROW after la | esta | esa | aquella | una | cada | media | misma | el | del | pasado   # una [mañana] => none

# Scores.
- :: (NON_TIME\DIGITS)/DIGITS :: \b. \a. between(b, 0, between(a, 0, 6))   # hasta [el 3]-1 => none

# Ages.
de edad :: NON_TIME\SPAN :: \d. 0   # [56 años] de edad => none
la edad de | edad : | {mayor|mayores|menor|menores} de :: NON_TIME/AGE :: \d. 0   # la edad de [nueve años] => none
años :: AGE\C :: \n. n   # mayores de [65 años] => none

# Numbers of things.
{artículo|artículos|art .|apartado|capítulo|página|páginas|pág .|págs .|pp .|figura|tabla|anexo|folio|expediente|número|núm .|nº|n . º|n °} :: NON_TIME/C :: \n. 0   # artículo [1902] => none
{habitación|sala|despacho|vuelo|línea|extensión|ext .|factura|pedido|iso|código|teléfono|tel .} :: NON_TIME/C :: \n. 0   # vuelo [1930] => none
~- :: (NON_TIME\NON_TIME)/C :: \n. \x. 0   # pp. 1901-[1910] => none

# Amounts.
mg | ml | kg | km | mw | euros | dólares | pesos | pesetas | soles | metros | kilómetros | kilos | grados | toneladas | hectáreas | por {ciento|100} :: NON_TIME\C :: \n. 0   # [2000] pesos => none

# Greetings, idioms and names.
buenos días | buenas {tardes|noches} | santo domingo | años luz | de pronto | por lo pronto | tan pronto | ahora bien :: NON_TIME :: 0   # Santo [Domingo] => none
{orden|menú} del día | {poner|ponerse|puesta|puesto|estar|está|están} al día | {el|del|al|un|este} diario | a la hora de | los diarios :: NON_TIME :: 0   # orden [del día] => none
{plaza|avenida|av .|avda .|calle|madres|abuelas} de mayo :: NON_TIME :: 0   # Plaza de [Mayo] => none
{plaza|avenida|av .|avda .|calle|hospital|estadio|colegio|barrio} :: NON_TIME/DATE :: \d. 0   # avenida [9 de Julio] => none
