// One flat card in the world for each instance: a sprite, or a plain strip of colour.

uniform vec2 tiles;  // across and down the sprite sheet

in vec2 corner;
in vec3 centre, across, up;  // the last two reach from the centre to the edges
in vec4 tint;
in vec2 style;  // the tile, or -1 for none, and 1 if the card adds light in place of covering what is behind it

out vec2 on_sheet;
flat out vec4 colour;
flat out vec2 form;

void main() {
    gl_Position = project(centre + across * corner.x + up * corner.y - eye);
    vec2 tile = vec2(mod(style.x, tiles.x), floor(style.x / tiles.x));
    on_sheet = style.x < 0.0 ? corner : (tile + corner * vec2(0.495, -0.495) + 0.5) / tiles;
    colour = tint;
    form = style;
}
