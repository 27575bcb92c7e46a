#version 330
// One box, line or sprite for each instance.

uniform vec4 view;  // the corner and size of what the viewport shows
uniform float upright;
uniform float pixel;  // in the same units
uniform vec3 tiles;  // across and down the sheet, and the height of one in texels

in vec2 corner;
in vec4 box;  // centre, size; a negative width mirrors
in vec4 form;  // angle, corner radius, border, tile
in vec4 tint;

out vec2 local, on_sheet;
flat out vec2 half_size;
flat out vec3 style;
flat out vec4 colour;

void main() {
    half_size = abs(box.zw) / 2.0;
    vec2 tile = vec2(mod(form.w, tiles.x), floor(form.w / tiles.x));
    on_sheet = (tile + corner * sign(box.zw) * 0.5 + 0.5) / tiles.xy;
    local = corner * (half_size + (form.w == -1.0 ? pixel : 0.0));
    vec2 along = vec2(cos(form.x), sin(form.x));
    vec2 place = (box.xy + along * local.x + vec2(-along.y, along.x) * local.y - view.xy) / view.zw;
    gl_Position = vec4(place.x * 2.0 - 1.0, (1.0 - place.y * 2.0) * upright, 0.0, 1.0);
    style = vec3(form.yz, form.w < 0.0 ? -1.0 : max(0.0, log2(tiles.z * pixel / box.w) - 0.4));
    colour = tint;
}
