#version 330
// Fills the viewport, and tells each fragment where it is in the world.

uniform vec4 view;
uniform float upright;

in vec2 corner;
out vec2 point;

void main() {
    point = view.xy + (corner * vec2(0.5, -0.5) + 0.5) * view.zw;
    gl_Position = vec4(corner.x, corner.y * upright, 0.0, 1.0);
}
