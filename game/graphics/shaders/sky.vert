// A cylinder round the eye, behind everything else.

in vec3 direction;
in vec2 uv;

out vec2 on_texture;

void main() {
    gl_Position = project(direction);
    gl_Position.z = gl_Position.w * 0.9999;
    on_texture = uv;
}
