"""Each narrator tells one idea, and only where the picture shows it."""

from plaviz.story.narrators import (
    aim,
    angle,
    batch,
    boundary,
    dual,
    lift,
    logic,
    loss,
    mapped,
    multiclass,
    neuron,
    order,
    pixels,
    plain,
    proof,
    scale,
    scan,
    target,
    threshold,
    weights,
    widest,
)

# Where several could tell a beat, the first does.
NARRATORS = (
    *(order.NARRATOR, proof.NARRATOR, scan.NARRATOR, widest.NARRATOR, pixels.NARRATOR),
    *(*batch.NARRATORS, *multiclass.NARRATORS, *dual.NARRATORS, *mapped.NARRATORS),
    *(module.NARRATOR for module in (lift, neuron, weights, aim, loss, threshold)),
    *(module.NARRATOR for module in (scale, logic, target, angle, boundary, plain)),
)
