# The present, the past and the future, without a date.

@group present
ahora :: REF :: present   # ahora => PRESENT_REF
ahora mismo | ahorita :: REF :: present   # ahora mismo => PRESENT_REF
actualmente | la actualidad :: REF :: present   # actualmente => PRESENT_REF
actual | actuales :: REF :: present   # actual => PRESENT_REF
hoy :: REF :: present   # hoy => PRESENT_REF
hoy [en] día | hoy por hoy | a día de hoy :: REF :: present   # hoy en día => PRESENT_REF
{estos|nuestros} {días|tiempos} :: CURRENT_DAYS :: present   # estos días => PRESENT_REF
{el|del} presente :: REF :: present   # el presente => PRESENT_REF
presente :: REF :: present   # la [presente] edición => PRESENT_REF
este {momento|instante} | estos {momentos|instantes} :: REF :: present   # estos momentos => PRESENT_REF
el momento :: REF :: present   # por [el momento] => PRESENT_REF
momento :: MOMENT :: present   # de [momento] => PRESENT_REF
@mention MOMENT after de :: \x. x   # de [momento] => PRESENT_REF
la fecha :: REF :: present   # hasta [la fecha] => PRESENT_REF

@group past
recientemente | últimamente :: REF :: past   # recientemente => PAST_REF
recién :: REF :: past   # recién => PAST_REF
pasado | pasada | pasados | pasadas :: REF :: past   # la [pasada] edición => PAST_REF
[más] {reciente|recientes} :: REF :: past   # reciente => PAST_REF
{el|del} pasado :: REF :: past   # el pasado => PAST_REF
anteriormente | antiguamente | antaño :: REF :: past   # antaño => PAST_REF
entonces :: REF :: past   # entonces => PAST_REF
{aquel|ese} {entonces|momento} | {esos|aquellos} {momentos|tiempos} | {esa|aquella} época | su {momento|día} :: REF :: past   # aquel entonces => PAST_REF
[no] {hace|hacía} {poco|mucho|tiempo|nada} | hace {poco|mucho} tiempo | tiempo atrás | el otro día | los últimos tiempos :: REF :: past   # hace poco => PAST_REF

@group future
{el|del|un} futuro [próximo|cercano|inmediato|lejano] :: REF :: future   # el futuro => FUTURE_REF
futuro | futura | futuros | futuras :: REF :: future   # futuras => FUTURE_REF
próximamente | en breve | pronto | dentro de poco :: REF :: future   # próximamente => FUTURE_REF
algún día | el día de mañana | cualquier momento :: REF :: future   # algún día => FUTURE_REF
{corto|medio|mediano|largo} plazo :: REF :: future   # largo plazo => FUTURE_REF
próximo | próxima | próximos | próximas :: REF :: future   # las [próximas] elecciones => FUTURE_REF
