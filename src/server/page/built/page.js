// Built from web/. The bundled libraries' notices are in licenses.txt.
var V,Rs,yl,Ue,Mo,an,Ms,nn,ks,Co,ko,vl,It=Symbol.for("pv"),un={},cn=[],Sl=/^m(i|n|o|s|text|space)$/,Cs=Array.isArray,Os=cn.slice,Ke=Object.assign;function $e(e){
e&&e.parentNode&&e.remove()}function on(e,t,n,o,r){var s={type:e,props:t,key:n,ref:o,__k:null,__:null,__b:0,__e:null,__c:null,constructor:It,__v:r||++Rs,__i:-1,__u:0};return!r&&V.vnode&&V.
vnode(s),s}function U(e){return e.children}function rn(e,t){this.props=e,this.context=t,this.__g=0}function Ye(e,t){if(t!=null){for(var n;t<e.__k.length;t++)if((n=e.__k[t])&&
n.__e)return n.__e;if(typeof e.type!="function"||e.props.__P)return null}return e.__&&Ye(e.__,e.__i+1)}function As(e){(8&e.__g||(e.__g|=8,Ue.push(e),an++))&&Mo==
V.debounceRendering||((Mo=V.debounceRendering)||queueMicrotask)(Ls)}function Ls(){try{for(var e,t,n,o,r,s,i,a=1;Ue.length;)if(V.__k&&V.__k(),Ue.length>a&&Ue.sort(
Ms),e=Ue.shift(),a=Ue.length,e&&8&e.__g&&(r=e.__P)&&(o=(t=e.__v).__e,s=[],i=[],(n=Ke({constructor:It},t)).__v=t.__v+1,V.vnode&&V.vnode(n),Oo(r,n,t,e.__n,r.namespaceURI,
32&t.__u?[o]:null,s,o||Ye(t),32&t.__u,i),n.__v=t.__v,n.__.__k[n.__i]=n,Bs(s,n,i),t.__=t.__e=null,n.__e!=o))for(;(n=n.__)&&n.__c&&!n.props.__P;)n.__e=null,n.__k.
some(function(u){return u&&(n.__e=u.__e)})}finally{(an=Ue.length)&&(Mo||queueMicrotask)(Ls)}}function Gs(e,t,n,o,r,s,i,a,u,l,m){var f,h,p,d,b,y,S,v=o.__k||cn;for(Cs(
t)||(t=[t]),u=El(n,t,v,u,y=t.length),f=0;f<y;f++)(p=n.__k[f])!=null&&(h=~p.__i&&v[p.__i]||un,p.__i=f,S=Oo(e,p,h,r,s,i,a,u,l,m),d=p.__e,(h.ref!=p.ref||8&h.__u)&&
(h.ref&&Lo(h.ref,null,p,h),p.ref&&m.push(p.ref,p.__c||d,p)),b=b||d,!(4&p.__u)||p.__v&&u&&u==h.__e&&typeof p.type=="function"?typeof p.type=="function"&&S!==void 0?
u=S:d&&(u=d.nextSibling):u=Vs(p,u,e,!h.__v),h.__&&(h.__=h.__e=null),p.__u&=-21);return n.__e=b,u}function El(e,t,n,o,r){var s,i,a,u,l,m,f,h,p,d=n.length,b=d,y=0,
S=0,v=e.__k=Array(r);for(s=0;s<r;s++)(i=t[s])!=null&&typeof i!="boolean"&&typeof i!="function"?(typeof i!="object"||i.constructor===String?i=v[s]=on(null,i):Cs(
i)?i=v[s]=on(U,{children:i}):i.constructor===It&&i.__b?i=v[s]=on(i.type,i.props,i.key,i.ref,i.__v):v[s]=i,u=s+y,i.__=e,i.__b=e.__b+1,a=null,~(l=i.__i=wl(i,n,u,b))&&
(b--,(a=n[l])&&(a.__u|=2)),a&&a.__v?(i.__u|=16,l==u-1?y--:l==u+1?y++:l!=u&&(l>u?y--:y++,S=1)):(~l||(r>d?y--:r<d&&y++),typeof i.type!="function"&&(i.__u|=4))):v[s]=
null;if(S){for(m=[],f=[],s=0;s<r;s++)if((i=v[s])&&16&i.__u){for(y=0,h=m.length;y<h;)m[p=y+h>>1]<i.__i?y=p+1:h=p;m[y]=i.__i,f[s]=y+1}for(y=m.length;s--;)f[s]&&(f[s]==
y?y--:v[s].__u|=4)}if(b)for(s=0;s<d;s++)!(a=n[s])||2&a.__u||(a.__e==o&&(o=Ye(a)),Go(a,a));return o}function Vs(e,t,n,o){var r,s,i,a,u;if(typeof e.type=="functio\
n"){if(e.props.__P)return t;if(r=e.__k)for(s=0;s<r.length;s++)(i=r[s])&&(i.__=e,t=Vs(i,t,n,!1));return t}for(t&&!t.parentNode&&(t=Ye(e))&&!t.parentNode&&(t=null),
a=e.__e,u=t;u&&u.nodeType==8;)u=u.nextSibling;for(a!=u&&(!o&&n.moveBefore&&a.parentNode?n.moveBefore(a,t):n.insertBefore(a,t||null)),t=a;(t=t&&t.nextSibling)&&t.
nodeType==8&&!t.data.startsWith("$s"););return t}function wl(e,t,n,o){var r,s=e.key,i=e.type,a=t[n],u=a&&!(2&a.__u);if(a===null&&s==null||u&&s==a.key&&i==a.type)return n;if(o>(u?1:0)){for(r=n-1;r>=0;r--)if((a=
t[r])&&!(2&a.__u)&&s==a.key&&i==a.type)return r;for(r=n+1;r<t.length;r++)if((a=t[r])&&!(2&a.__u)&&s==a.key&&i==a.type)return r}return-1}function Ts(e,t,n){n==null&&
(n=""),t[0]=="-"?e.setProperty(t,n):e[t]=n}function tn(e,t,n,o,r){var s,i;if(t=="style")if(typeof n=="string")e.style.cssText=n;else{if(typeof o=="string"&&(e.style.
cssText=o=""),o)for(t in o)n&&t in n||Ts(e.style,t);if(n)for(t in n)o&&n[t]===o[t]||Ts(e.style,t,n[t])}else if(t[0]=="o"&&t[1]=="n")typeof n!="function"&&(n=null),
(e.__e||(e.__e={}))[t]=n,n&&typeof o=="function"||(i=ko[t]||(ko[t]=xl(t)),(e.__a||(e.__a={}))[t]=Co,s=t!=(t=t.replace(ks,"$1")),(t=t.slice(2))[0]<"a"&&(t=t.toLowerCase()),
n?e.addEventListener(t,i,s):e.removeEventListener(t,i,s));else{if(r=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!=
"width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{return void(e[t]=
n??"")}catch{}if(typeof n=="function")return;n==null||n===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&n==1?"":n)}}function xl(e){return function(t){
var n=this.__e;if(n){if(n=n[e],t[nn]==null)t[nn]=Co++;else if(t[nn]<this.__a[e])return;return n(V.event?V.event(t):t)}}}function Oo(e,t,n,o,r,s,i,a,u,l){var m,f,
h,p,d,b,y,S,v,E,I,x,w,W,P,$,Z,R,H=t.type;if(t.constructor!==It)return null;128&n.__u&&(u=32&n.__u,m=n.__c.__z)&&(t.__u|=u,f=s=[],m.nodeType==8?a=sn(m,s):s.push(
m),a=s[0]||a),(m=V.__b)&&m(t);e:if(typeof H=="function"){h=i.length;try{if(S=t.props,v=(m=H.prototype)&&m.render,E=(m=H.contextType)&&o[m.__c],I=m?E?E.props.value:
m.__:o,(p=n.__c)?(t.__c=p,2&p.__g&&(p.__g|=1)):(v?t.__c=p=new H(S,I):(t.__c=p=new rn(S,I),p.constructor=H,p.render=Nl),E&&E.sub(p),p.state||(p.state={}),p.__n=o,
p.__g|=8,p.__h=[],p.__k=[]),v&&(p.__s||(p.__s=p.state),H.getDerivedStateFromProps&&(p.__s==p.state&&(p.__s=Ke({},p.__s)),Ke(p.__s,H.getDerivedStateFromProps(S,p.
__s)))),d=p.props,b=p.state,p.__v=t,n.__c){if(S!==d&&v&&!H.getDerivedStateFromProps&&p.componentWillReceiveProps&&p.componentWillReceiveProps(S,I),t.__v==n.__v&&
!(8&p.__g)||!(4&p.__g)&&p.shouldComponentUpdate&&p.shouldComponentUpdate(S,p.__s,I)===!1){t.__v!=n.__v&&(p.props=S,p.state=p.__s,p.__g&=-9),t.__e=n.__e,t.__k=n.
__k,t.__k.some(function(Q){Q&&(Q.__=t)}),cn.push.apply(p.__h,p.__k),p.__k=[],p.__h.length&&i.push(p),a=Ye(n);break e}p.componentWillUpdate&&p.componentWillUpdate(
S,p.__s,I),v&&p.componentDidUpdate&&p.__h.push(function(){p.componentDidUpdate(d,b,y)})}else v&&!H.getDerivedStateFromProps&&p.componentWillMount&&p.componentWillMount(),
v&&p.componentDidMount&&p.__h.push(p.componentDidMount);p.context=I,p.props=S,p.__P=e,p.__g&=-5,x=V.__r,w=v?1:25;do p.__g&=-9,x&&x(t),m=p.render(p.props,p.state=
p.__s,p.context);while(8&p.__g&&--w);v&&(cn.push.apply(p.__h,p.__k),p.__k=[]),p.state=p.__s,p.getChildContext&&(o=Ke({},o,p.getChildContext())),v&&n.__c&&p.getSnapshotBeforeUpdate&&
(y=p.getSnapshotBeforeUpdate(d,b)),W=m&&m.type===U&&m.key==null?m.props.children:m,S.__P&&(m=a,r=(e=S.__P).namespaceURI,u=s=null,n.props&&n.props.__P!=e&&(n.__k.
some(function(Q){Q&&Go(Q,Q)}),n.__k=null),a=n.__k&&Ye(n,0)),a=Gs(e,W,t,n,o,r,s,i,a,u,l),S.__P&&(t.__e=null,a=m),t.__u&=-161,f&&f.some($e),p.__h.length&&i.push(p),
1&p.__g&&(p.__g&=-4)}catch(Q){if(i.length=h,t.__v=null,u||s)if(Q&&Q.then){if(t.__u|=128|u,s){for(~(Z=s.indexOf(a||void 0))||(Z=s.length);(R=s[Z-1])&&R.nodeType==
8;)Z--;for(;Z<s.length;Z++)if(R=s[Z])if(s[Z]=null,P){if(R==$)break}else{if(R.nodeType!=8)break;R.data.startsWith("$s")&&($=sn(P=R))}}if(!P){for(;a&&a.nodeType==
8&&a.nextSibling;)a=a.nextSibling;P=a}(m=sn(P=t.__c.__z||(t.__c.__z=P)))?(t.__e=P,a=m):t.__e=a,a=a&&a.nextSibling}else s&&s.some($e);else t.__e=n.__e;t.__k||(t.
__k=n.__k||[]),t.__k.some(function(xt){xt&&(xt.__=t)}),Q&&Q.then||Us(t),(m=n.__c)&&m.__v!=t&&((t.__c=m).__v=t),V.__e(Q,t,n)}}else a=t.__e=Il(n.__e,t,n,o,r,s,i,u,
l,e);return(m=V.diffed)&&m(t),a}function sn(e,t){if(e&&e.nodeType==8&&e.data.startsWith("$s"))for(var n=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith(
"$s"))n++;else if(e.data.startsWith("/$s")&&!--n)return e}t&&t.push(e)}}function Us(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(Us))}function Bs(e,t,n){for(var o=0;o<
n.length;)Lo(n[o++],n[o++],n[o++]);V.__c&&V.__c(t,e),e.some(function(r){try{e=r.__h,r.__h=[],e.some(function(s){s.call(r)})}catch(s){V.__e(s,r.__v)}})}function Il(e,t,n,o,r,s,i,a,u,l){
var m,f,h,p,d,b,y,S,v=n.props||un,E=t.props,I=t.type;if(I=="svg"?r="http://www.w3.org/2000/svg":I=="math"?r="http://www.w3.org/1998/Math/MathML":r||(r="http://w\
ww.w3.org/1999/xhtml"),s){for(m=0;m<s.length;m++)if((d=s[m])&&(I?d.localName==I:d.nodeType==3)){e=d,s[m]=null;break}}if(!e){if(S=l.ownerDocument||document,!I)return S.
createTextNode(E);e=S.createElementNS(r,I,E.is?E:l),a&&(V.__m&&V.__m(t,s),a=!1),s=null}if(I){if(l=I=="template"&&e.content||e,s=I=="textarea"&&E.defaultValue!=null?
null:s&&Os.call(l.childNodes),!a&&s)for(v={},m=0;m<e.attributes.length;m++)v[(d=e.attributes[m]).name]=d.value;for(m in v)d=v[m],m=="dangerouslySetInnerHTML"?h=
d:m=="children"||m in E||m=="value"&&"defaultValue"in E||m=="checked"&&"defaultChecked"in E||tn(e,m,null,d,r);for(m in E)d=E[m],m=="children"?p=d:m=="dangerousl\
ySetInnerHTML"?f=d:m=="value"?b=d:m=="checked"?y=d:a&&typeof d!="function"||v[m]===d||tn(e,m,d,v[m],r);f?(a||h&&(f.__html==h.__html||f.__html==e.innerHTML)||(e.
innerHTML=f.__html),t.__k=[]):(h&&(e.textContent=""),(I=="foreignObject"||r=="http://www.w3.org/1998/Math/MathML"&&Sl.test(I))&&(r="http://www.w3.org/1999/xhtml"),
Gs(l,p,t,n,o,r,s,i,s?s[0]:n.__k&&Ye(n,0),a,u),s&&s.some($e)),a&&I!="textarea"||(m="value",I=="progress"&&b==null?e.removeAttribute(m):b==null||b===e[m]&&(I!="pr\
ogress"||b)||tn(e,m,b,v[m],r),m="checked",y!=null&&y!=e[m]&&tn(e,m,y,v[m],r))}else v===E||a&&e.data==E||(e.data=E);return e}function Lo(e,t,n,o){try{typeof e=="\
function"?t?t.__x=e(t)||1:o&&(o=o.__c||o.__e)&&(t=o.__x)&&(o.__x=null,typeof t=="function"?t():e(null)):e.current=t}catch(r){V.__e(r,n)}}function Go(e,t,n){var o,
r,s,i;if(V.unmount&&V.unmount(e),!(o=e.ref)||o.current&&o.current!=e.__e||Lo(o,null,t,e),o=e.__c){if(o.componentWillUnmount)try{o.componentWillUnmount()}catch(a){
V.__e(a,t)}o.__P=o.__n=null}if(o=e.__k)for(i=0;i<o.length;i++)o[i]&&Go(o[i],t,typeof e.type!="function"||n&&!e.props.__P);n||((o=e.__c)&&(o=o.__z)&&(r=sn(o,s=[]))&&
(o==e.__e&&s.some($e),$e(r),$e(o)),$e(e.__e)),e.__e=e.__c=e.__=null}function Nl(e,t,n){return this.constructor(e,n)}function Nt(e,t){var n,o,r,s;V.__&&V.__(e,t),
t.nodeType==9&&(t=t.documentElement),o=(n=e&&32&e.__u)?null:t.__k,t.__k=on(U,{children:[e]}),r=[],s=[],Oo(t,t.__k,o||un,un,t.namespaceURI,o?null:t.firstChild?Os.
call(t.childNodes):null,r,o?o.__e:t.firstChild,n,s),Bs(r,t.__k,s),t.__k.props.children=null}V={__e:function(e,t,n,o){for(var r,s,i;t=t.__;)if((r=t.__c)&&(t=r.__v)&&!(1&r.__g)){r.__g|=4;try{if((i=(s=r.constructor)&&s.getDerivedStateFromError)&&r.setState(
s.getDerivedStateFromError(e)),r.componentDidCatch&&(r.componentDidCatch(e,o||{}),i=1),i&&8&r.__g)return void(r.__g|=2)}catch(a){e=a}}throw an=0,e}},Rs=0,yl=function(e){
return e!=null&&e.constructor===It},rn.prototype.setState=function(e,t){var n=this.__s;n&&n!=this.state||(n=this.__s=Ke({},this.state)),typeof e=="function"&&(e=
e(Ke({},n),this.props)),e&&(Ke(n,e),this.__v&&(t&&this.__k.push(t),As(this)))},rn.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),As(
this))},rn.prototype.render=U,Ue=[],an=0,Ms=function(e,t){return e.__v.__b-t.__v.__b},nn=Symbol(),ks=/(PointerCapture)$|Capture$/i,Co=0,ko={},vl=0;var Ks,ae,Fs,Vo=Object.is,ln=0,Ys=[],mn=[],j=V,Ps=j.__r,Ds=j.diffed,Ws=j.__c,Xs=j.unmount;function pn(e){var t=Ks++;j.__h&&j.__h(ae,t,ln||e),ln=0;var n=ae.__H||
(ae.__H={__:[],__h:[]});return n.__[t]||(n.__[t]={})}function k(e){return ln=1,_l(Js,e)}function _l(e,t,n){var o,r=pn(2);return r.t=e,r.__c||(r.__=[n?n(t):Js(void 0,
t),function(s){var i=(r.__N||r.__)[0],a=r.t(i,s);Vo(i,a)||(r.__N=[a,r.__[1]],r.__c.setState({}))}],r.__c=ae,ae.__f||(ae.__f=!0,ae.shouldComponentUpdate=(o=ae.shouldComponentUpdate,
function(s,i,a){var u=this.__H;if(!u)return!0;var l=!1,m=this.props!=s;if(u.__.some(function(h){h.__N&&(l=!0,Vo(h.__[0],h.__N[0])||(m=!0))}),o){var f=o.call(this,
s,i,a);return l?f||m:f}return!l||m}))),r.__}function nt(e,t){var n=pn(3);!j.__s&&Bo(n.__H,t)&&(n.__P=!0,n.__=e,n.u=t,ae.__H.__h.push(n))}function X(e,t){var n=pn(
4);!j.__s&&Bo(n.__H,t)&&(n.__P=!1,n.__=e,n.u=t,ae.__h.push(n))}function ue(e){return ln=5,ce(function(){return{current:e}},[])}function ce(e,t){var n=pn(7);return Bo(n.__H,t)&&(n.__=e(),n.__H=t),n.__}function zs(e){for(var t,n=[],o=function(){try{_t(t)}catch(r){e?j.__e(r,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw r},n.push(t))}};t=mn.shift();)o();mn=n}function Al(){
var e;do for(zs(1);e=Ys.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(_t),t.__h.some(Uo),t.__h=[]}catch(n){t.__h=[],j.__e(n,e.__v)}}while(mn.length)}j.__k=zs,
j.__r=function(e){Ps&&Ps(e);var t=e.__c,n=t.__H;n&&(ae==t?t.__h=[]:(n.__h.some(_t),n.__h.some(Uo)),n.__h=[],n.__.some(function(o){o.__N&&(o.__=o.__N),o.u=o.__N=
void 0})),ae=t,Ks=0},j.diffed=function(e){Ds&&Ds(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&$s(Ys.push(t)),t.__H.__.some(function(n){n.u&&(n.__H=n.u)})),ae=null},
j.__c=function(e,t){t.some(function(n){try{n.__h.some(_t),n.__h=n.__h.filter(function(o){return!o.__||Uo(o)})}catch(o){n.__h=[function(){throw o}]}}),Ws&&Ws(e,t)},
j.unmount=function(e){Xs&&Xs(e);var t,n,o=e.__c;o&&o.__H&&(o.__H.__.some(function(r){try{if(r.__P&&r.__c){if(n===void 0){for(n=e.__;n&&(!n.__c||!n.__c.__P);)n=n.
__;n=n&&n.__c}r.__P=n,$s(mn.push(r))}else _t(r)}catch(s){t=s}}),o.__H=void 0,t&&j.__e(t,o.__v))};var Zs=typeof requestAnimationFrame=="function";function Tl(e){
var t=function(){clearTimeout(n),Zs&&cancelAnimationFrame(o),setTimeout(e)},n=setTimeout(t,35),o=Zs&&requestAnimationFrame(t)}function $s(e){e!=1&&Fs==j.requestAnimationFrame||
((Fs=j.requestAnimationFrame)||Tl)(Al)}function _t(e){var t=e.__c;typeof t=="function"&&(e.__c=void 0,t())}function Uo(e){e.__c=e.__()}function Bo(e,t){return!e||
e.length!=t.length||t.some(function(n,o){return!Vo(n,e[o])})}function Js(e,t){return typeof t=="function"?t(e):t}var _;(function(e){e[e.Canceled=1]="Canceled",e[e.Unknown=2]="Unknown",e[e.InvalidArgument=3]="InvalidArgument",e[e.DeadlineExceeded=4]="DeadlineExceeded",e[e.NotFound=
5]="NotFound",e[e.AlreadyExists=6]="AlreadyExists",e[e.PermissionDenied=7]="PermissionDenied",e[e.ResourceExhausted=8]="ResourceExhausted",e[e.FailedPrecondition=
9]="FailedPrecondition",e[e.Aborted=10]="Aborted",e[e.OutOfRange=11]="OutOfRange",e[e.Unimplemented=12]="Unimplemented",e[e.Internal=13]="Internal",e[e.Unavailable=
14]="Unavailable",e[e.DataLoss=15]="DataLoss",e[e.Unauthenticated=16]="Unauthenticated"})(_||(_={}));function At(e,t){return e!==null&&typeof e=="object"&&"$typeName"in e&&typeof e.$typeName=="string"?t===void 0?!0:t.typeName===e.$typeName:!1}var g;(function(e){e[e.DOUBLE=1]="DOUBLE",e[e.FLOAT=2]="FLOAT",e[e.INT64=3]="INT64",e[e.UINT64=4]="UINT64",e[e.INT32=5]="INT32",e[e.FIXED64=6]="FIXED64",e[e.FIXED32=
7]="FIXED32",e[e.BOOL=8]="BOOL",e[e.STRING=9]="STRING",e[e.BYTES=12]="BYTES",e[e.UINT32=13]="UINT32",e[e.SFIXED32=15]="SFIXED32",e[e.SFIXED64=16]="SFIXED64",e[e.
SINT32=17]="SINT32",e[e.SINT64=18]="SINT64"})(g||(g={}));function Qs(){let e=this.buf,t=this.pos,n=0,o=0;for(let s=0;s<28;s+=7){let i=e[t++];if(n|=(i&127)<<s,(i&128)==0){this.pos=t,this.assertBounds(),this.varint64Lo=
n,this.varint64Hi=o;return}}let r=e[t++];if(n|=(r&15)<<28,o=(r&112)>>4,(r&128)==0){this.pos=t,this.assertBounds(),this.varint64Lo=n,this.varint64Hi=o;return}for(let s=3;s<=
31;s+=7){let i=e[t++];if(o|=(i&127)<<s,(i&128)==0){this.pos=t,this.assertBounds(),this.varint64Lo=n,this.varint64Hi=o;return}}throw new Error("invalid varint")}var fn=4294967296;function Fo(e){let t=e[0]==="-";t&&(e=e.slice(1));let n=1e6,o=0,r=0;function s(i,a){let u=Number(e.slice(i,a));r*=n,o=o*n+u,o>=fn&&(r=r+(o/fn|
0),o=o%fn)}return s(-24,-18),s(-18,-12),s(-12,-6),s(-6),t?qs(o,r):Do(o,r)}function js(e,t){let n=Do(e,t),o=n.hi&2147483648;o&&(n=qs(n.lo,n.hi));let r=Po(n.lo,n.
hi);return o?"-"+r:r}function Po(e,t){if({lo:e,hi:t}=Rl(e,t),t<=2097151)return String(fn*t+e);let n=e&16777215,o=(e>>>24|t<<8)&16777215,r=t>>16&65535,s=n+o*6777216+
r*6710656,i=o+r*8147497,a=r*2,u=1e7;return s>=u&&(i+=Math.floor(s/u),s%=u),i>=u&&(a+=Math.floor(i/u),i%=u),a.toString()+Hs(i)+Hs(s)}function Rl(e,t){return{lo:e>>>
0,hi:t>>>0}}function Do(e,t){return{lo:e|0,hi:t|0}}function qs(e,t){return t=~t,e?e=~e+1:t+=1,Do(e,t)}var Hs=e=>{let t=String(e);return"0000000".slice(t.length)+
t};function ei(e,t){if(e>>>0<128){t.push(e);return}if(e>=0){for(;e>127;)t.push(e&127|128),e=e>>>7;t.push(e)}else{for(let n=0;n<9;n++)t.push(e&127|128),e=e>>7;t.
push(1)}}function ti(){let e=this.buf[this.pos++];if((e&128)===0)return this.assertBounds(),e;let t=e&127;if(e=this.buf[this.pos++],t|=(e&127)<<7,(e&128)===0)return this.
assertBounds(),t;if(e=this.buf[this.pos++],t|=(e&127)<<14,(e&128)===0)return this.assertBounds(),t;if(e=this.buf[this.pos++],t|=(e&127)<<21,(e&128)===0)return this.
assertBounds(),t;e=this.buf[this.pos++],t|=(e&15)<<28;for(let n=5;(e&128)!==0&&n<10;n++)e=this.buf[this.pos++];if((e&128)!==0)throw new Error("invalid varint");
return this.assertBounds(),t>>>0}var C=Ml();function Ml(){let e=new DataView(new ArrayBuffer(8));if(typeof BigInt=="function"&&typeof e.getBigInt64=="function"&&typeof e.getBigUint64=="function"&&
typeof e.setBigInt64=="function"&&typeof e.setBigUint64=="function"&&(!!globalThis.Deno||!!globalThis.Bun||typeof process!="object"||typeof process.env!="object"||
process.env.BUF_BIGINT_DISABLE!=="1")){let n=BigInt("-9223372036854775808"),o=BigInt("9223372036854775807"),r=BigInt("0"),s=BigInt("18446744073709551615");return{
zero:BigInt(0),supported:!0,parse(i){let a=typeof i=="bigint"?i:BigInt(i);if(a>o||a<n)throw new Error(`invalid int64: ${i}`);return a},uParse(i){let a=typeof i==
"bigint"?i:BigInt(i);if(a>s||a<r)throw new Error(`invalid uint64: ${i}`);return a},enc(i){return e.setBigInt64(0,this.parse(i),!0),{lo:e.getInt32(0,!0),hi:e.getInt32(
4,!0)}},uEnc(i){return e.setBigInt64(0,this.uParse(i),!0),{lo:e.getInt32(0,!0),hi:e.getInt32(4,!0)}},dec(i,a){return e.setInt32(0,i,!0),e.setInt32(4,a,!0),e.getBigInt64(
0,!0)},uDec(i,a){return e.setInt32(0,i,!0),e.setInt32(4,a,!0),e.getBigUint64(0,!0)}}}return{zero:"0",supported:!1,parse(n){return typeof n!="string"&&(n=n.toString()),
ni(n),n},uParse(n){return typeof n!="string"&&(n=n.toString()),oi(n),n},enc(n){return typeof n!="string"&&(n=n.toString()),ni(n),Fo(n)},uEnc(n){return typeof n!=
"string"&&(n=n.toString()),oi(n),Fo(n)},dec(n,o){return js(n,o)},uDec(n,o){return Po(n,o)}}}function ni(e){if(!/^-?[0-9]+$/.test(e))throw new Error("invalid int\
64: "+e)}function oi(e){if(!/^[0-9]+$/.test(e))throw new Error("invalid uint64: "+e)}function ne(e,t){switch(e){case g.STRING:return"";case g.BOOL:return!1;case g.DOUBLE:case g.FLOAT:return 0;case g.INT64:case g.UINT64:case g.SFIXED64:case g.FIXED64:case g.
SINT64:return t?"0":C.zero;case g.BYTES:return new Uint8Array(0);default:return 0}}function ri(e,t){switch(e){case g.BOOL:return t===!1;case g.STRING:return t===
"";case g.BYTES:return t instanceof Uint8Array&&!t.byteLength;case g.DOUBLE:case g.FLOAT:return Object.is(t,0);default:return t==0}}var si=2,z=Symbol.for("reflect unsafe local");function ii(e,t){let n=e[t.localName].case;return n===void 0?n:t.fields.find(o=>o.localName===n)}function ai(e,t){
let n=t.localName;if(t.oneof)return e[t.oneof.localName].case===n;if(t.presence!=si)return e[n]!==void 0&&Object.prototype.hasOwnProperty.call(e,n);switch(t.fieldKind){case"\
list":return e[n].length>0;case"map":return Object.keys(e[n]).length>0;case"scalar":return!ri(t.scalar,e[n]);case"enum":return e[n]!==t.enum.values[0].number}throw new Error(
"message field with implicit presence")}function ze(e,t){return Object.prototype.hasOwnProperty.call(e,t)&&e[t]!==void 0}function ui(e,t){if(t.oneof){let n=e[t.
oneof.localName];return n.case===t.localName?n.value:void 0}return e[t.localName]}function ci(e,t,n){t.oneof?e[t.oneof.localName]={case:t.localName,value:n}:e[t.
localName]=n}function ee(e,t,n){t==="__proto__"?Object.defineProperty(e,"__proto__",{value:n,writable:!0,enumerable:!0,configurable:!0}):e[t]=n}function li(e,t){
return Object.prototype.hasOwnProperty.call(e,t)?e[t]:void 0}function mi(e,t){let n=t.localName;if(t.oneof){let o=t.oneof.localName;e[o].case===n&&(e[o]={case:void 0})}else if(t.
presence!=si)delete e[n];else switch(t.fieldKind){case"map":e[n]={};break;case"list":e[n]=[];break;case"enum":e[n]=t.enum.values[0].number;break;case"scalar":e[n]=
ne(t.scalar,t.longAsString);break}}function Ee(e){return e!==null&&typeof e=="object"&&!Array.isArray(e)}function Tt(e,t){var n,o,r,s;if(Ee(e)&&z in e&&"add"in e&&"field"in e&&typeof e.field=="function"){if(t!==void 0){let i=t,a=e.field();return i.listKind==a.listKind&&
i.scalar===a.scalar&&((n=i.message)===null||n===void 0?void 0:n.typeName)===((o=a.message)===null||o===void 0?void 0:o.typeName)&&((r=i.enum)===null||r===void 0?
void 0:r.typeName)===((s=a.enum)===null||s===void 0?void 0:s.typeName)}return!0}return!1}function Rt(e,t){var n,o,r,s;if(Ee(e)&&z in e&&"has"in e&&"field"in e&&
typeof e.field=="function"){if(t!==void 0){let i=t,a=e.field();return i.mapKey===a.mapKey&&i.mapKind==a.mapKind&&i.scalar===a.scalar&&((n=i.message)===null||n===
void 0?void 0:n.typeName)===((o=a.message)===null||o===void 0?void 0:o.typeName)&&((r=i.enum)===null||r===void 0?void 0:r.typeName)===((s=a.enum)===null||s===void 0?
void 0:s.typeName)}return!0}return!1}function Mt(e,t){return Ee(e)&&z in e&&"desc"in e&&Ee(e.desc)&&e.desc.kind==="message"&&(t===void 0||e.desc.typeName==t.typeName)}function pi(e){return fi(e.$typeName)}function le(e){let t=e.fields[0];return fi(e.typeName)&&t!==void 0&&t.fieldKind=="scalar"&&t.name=="value"&&t.number==1}function dn(e){
switch(e.typeName){case"google.protobuf.Any":case"google.protobuf.Timestamp":case"google.protobuf.Duration":case"google.protobuf.FieldMask":case"google.protobuf\
.Struct":case"google.protobuf.Value":case"google.protobuf.ListValue":return!0;default:return le(e)}}var kl=new Set(["google.protobuf.DoubleValue","google.protob\
uf.FloatValue","google.protobuf.Int64Value","google.protobuf.UInt64Value","google.protobuf.Int32Value","google.protobuf.UInt32Value","google.protobuf.BoolValue",
"google.protobuf.StringValue","google.protobuf.BytesValue"]);function fi(e){return kl.has(e)}var Cl=999,Ol=998,gi=2;function D(e,t){return At(t,e)?t:hi(e)(t)}var di=new WeakMap;function hi(e){let t=di.get(e);return t===void 0&&(t=Ll(e),di.set(e,t)),t}var Wo=0,
bi=1,yi=2,vi=3;function Ll(e){let t=e.typeName,{properties:n,prototype:o}=Gl(e);return r=>{let s;o!==void 0?(s=Object.create(o),s.$typeName=t):s={$typeName:t};for(let i=0;i<
n.length;i++){let a=n[i],u=a.name,l=r?.[u];switch(a.kind){case Wo:l!=null?s[u]=a.convert!==void 0?a.convert(l):l:a.constant!==void 0&&(s[u]=a.constant);break;case bi:
s[u]=a.convert!==void 0&&Array.isArray(l)?l.map(a.convert):l??[];break;case yi:if(a.convert===void 0||!Ee(l))s[u]=l??{};else{let m={},f=Object.keys(l);for(let h=0;h<
f.length;h++)ee(m,f[h],a.convert(l[f[h]]));s[u]=m}break;case vi:{let m=l;if(m?.case!=null){let f=a.convert.get(m.case);if(f!==void 0){s[u]={case:m.case,value:f(
m.value)};break}}s[u]={case:void 0};break}}}return s}}function Gl(e){var t,n;let o=[],r={},s=Ul(e);for(let i of e.members){let a=i.localName;if(i.kind=="oneof"){
o.push({name:a,kind:vi,constant:void 0,convert:Vl(i)});continue}switch(i.fieldKind){case"message":{o.push({name:a,kind:Wo,constant:void 0,convert:gn(i)});break}case"\
list":{o.push({name:a,kind:bi,constant:void 0,convert:i.listKind=="message"?(t=gn(i))!==null&&t!==void 0?t:(u=>u):i.scalar==g.BYTES?kt:void 0});break}case"map":{
o.push({name:a,kind:yi,constant:void 0,convert:i.mapKind=="message"?(n=gn(i))!==null&&n!==void 0?n:(u=>u):i.scalar==g.BYTES?kt:void 0});break}default:{let u=Bl(
i);o.push({name:a,kind:Wo,constant:i.presence==gi?u:void 0,convert:i.fieldKind=="scalar"&&i.scalar==g.BYTES?kt:void 0}),s&&(r[a]=u);break}}}return{properties:o,
prototype:s?r:void 0}}function Vl(e){let t=new Map;for(let n of e.fields){let o;n.fieldKind=="message"?o=gn(n):n.fieldKind=="scalar"&&n.scalar==g.BYTES&&(o=kt),
t.set(n.localName,o??(r=>r))}return t}function gn(e){if(e.fieldKind=="message"&&!e.oneof&&le(e.message))return e.message.fields[0].scalar==g.BYTES?kt:void 0;if(e.
message.typeName=="google.protobuf.Struct"&&e.parent.typeName!=="google.protobuf.Value")return;let t=e.message,n;return o=>!Ee(o)||At(o,t)?o:(n??(n=hi(t)),n(o))}
function kt(e){return Array.isArray(e)?new Uint8Array(e):e}function Ul(e){switch(e.file.edition){case Cl:return!1;case Ol:return!0;default:return e.fields.some(
t=>t.presence!=gi&&t.fieldKind!="message"&&!t.oneof)}}function Bl(e){let t=e.getDefaultValue();return t!==void 0?e.fieldKind=="scalar"&&e.longAsString?t.toString():
t:e.fieldKind=="scalar"?ne(e.scalar,e.longAsString):e.enum.values[0].number}var Fl=["FieldValueInvalidError","FieldListRangeError","ForeignFieldError"],O=class extends Error{constructor(t,n,o="FieldValueInvalidError"){super(n),this.name=
o,this.field=()=>t}};function Si(e){return e instanceof Error&&Fl.includes(e.name)&&"field"in e&&typeof e.field=="function"}var Xo;function Pl(e){var t;Xo=Object.assign(Object.assign({},e),{encodeUtf8Into:(t=e.encodeUtf8Into)!==null&&t!==void 0?t:Zo(e.encodeUtf8.bind(e))})}function Ct(){
if(!Xo){let e=globalThis;if(!e.TextEncoder||!e.TextDecoder)throw new Error("encoding API missing: install TextEncoder and TextDecoder on globalThis");let t=new e.
TextEncoder,n=new e.TextDecoder("utf-8",{ignoreBOM:!0}),o,r={encodeUtf8(i){return t.encode(i)},decodeUtf8(i,a){return a?(o||(o=new e.TextDecoder("utf-8",{fatal:!0,
ignoreBOM:!0})),o.decode(i)):n.decode(i)},checkUtf8(i){try{return encodeURIComponent(i),!0}catch{return!1}}};t.encodeInto&&(r.encodeUtf8Into=t.encodeInto.bind(t));
let s=String.prototype.isWellFormed;s&&(r.checkUtf8=i=>s.call(i)),Pl(r)}return Xo}function Zo(e){return(t,n)=>{let o=e(t);return n.set(o),{written:o.byteLength}}}var B;(function(e){e[e.Varint=0]="Varint",e[e.Bit64=1]="Bit64",e[e.LengthDelimited=2]="LengthDelimited",e[e.StartGroup=3]="StartGroup",e[e.EndGroup=4]="EndGroup",
e[e.Bit32=5]="Bit32"})(B||(B={}));var Yo=4294967295,zo=2147483647,Jo=-2147483648,ot=class{constructor(t){this.stackPos=[],this.encodeUtf8Into=t?Zo(t):Ct().encodeUtf8Into,this.buffer=wi,this.viewCache=
Wl,this.pos=0}ensureCapacity(t){let n=this.pos+t;if(n>this.buffer.length){let o=this.buffer.length||Dl;for(;o<n;)o*=2;let r=new Uint8Array(o);this.pos>0&&r.set(
this.buffer),this.buffer=r}}view(){let t=this.buffer,n=this.viewCache;if(n.byteLength===t.byteLength)return n;let o=new DataView(t.buffer);return this.viewCache=
o,o}finish(){let t=this.buffer.slice(0,this.pos);return this.pos=0,this.stackPos=[],t}fork(){return this.stackPos.push(this.pos),this.ensureCapacity(Ot),this.buffer[this.
pos++]=0,this}join(){let t=this.stackPos.pop();if(t===void 0)throw new Error("invalid state, fork stack empty");let n=this.pos-t-Ot,o=$o(n);return o>Ot&&(this.ensureCapacity(
o-Ot),this.buffer.copyWithin(t+o,t+Ot,this.pos)),this.pos=t,this.uint32(n),this.pos+=n,this}tag(t,n){return this.uint32((t<<3|n)>>>0)}raw(t){return this.ensureCapacity(
t.length),this.buffer.set(t,this.pos),this.pos+=t.length,this}uint32(t){if(Ei(t),this.ensureCapacity(5),t<128)return this.buffer[this.pos++]=t,this;for(;t>127;)
this.buffer[this.pos++]=t&127|128,t>>>=7;return this.buffer[this.pos++]=t,this}int32(t){if(Ko(t),t>=0)return this.uint32(t);this.ensureCapacity(10);for(let n=0;n<
9;n++)this.buffer[this.pos++]=t&127|128,t>>=7;return this.buffer[this.pos++]=1,this}bool(t){return this.ensureCapacity(1),this.buffer[this.pos++]=t?1:0,this}bytes(t){
return this.uint32(t.byteLength),this.raw(t)}string(t){typeof t!="string"&&(t=String(t));let n=t.length;if(n<=xi){this.ensureCapacity(n+1);let u=this.buffer,l=this.
pos;u[l++]=n;let m=0;for(;m<n;m++){let f=t.charCodeAt(m);if(f>127)break;u[l++]=f}if(m==n)return this.pos=l,this}this.ensureCapacity(n*3+5);let o=$o(n),r=this.buffer,
s=this.pos,{written:i}=this.encodeUtf8Into(t,r.subarray(s+o)),a=$o(i);return a!=o&&r.copyWithin(s+a,s+o,s+o+i),this.uint32(i),this.pos+=i,this}float(t){return Xl(
t),this.ensureCapacity(4),this.view().setFloat32(this.pos,t,!0),this.pos+=4,this}double(t){return this.ensureCapacity(8),this.view().setFloat64(this.pos,t,!0),this.
pos+=8,this}fixed32(t){return Ei(t),this.ensureCapacity(4),this.view().setUint32(this.pos,t,!0),this.pos+=4,this}sfixed32(t){return Ko(t),this.ensureCapacity(4),
this.view().setInt32(this.pos,t,!0),this.pos+=4,this}sint32(t){return Ko(t),this.uint32((t<<1^t>>31)>>>0)}sfixed64(t){let n=C.enc(t);this.ensureCapacity(8);let o=this.
view();return o.setInt32(this.pos,n.lo,!0),o.setInt32(this.pos+4,n.hi,!0),this.pos+=8,this}fixed64(t){let n=C.uEnc(t);this.ensureCapacity(8);let o=this.view();return o.
setInt32(this.pos,n.lo,!0),o.setInt32(this.pos+4,n.hi,!0),this.pos+=8,this}int64(t){let n=C.enc(t);return this.writeVarint64(n.lo,n.hi)}sint64(t){let n=C.enc(t),
o=n.hi>>31,r=n.lo<<1^o,s=(n.hi<<1|n.lo>>>31)^o;return this.writeVarint64(r,s)}uint64(t){let n=C.uEnc(t);return this.writeVarint64(n.lo,n.hi)}writeVarint64(t,n){
this.ensureCapacity(10);let o=this.buffer,r=this.pos;for(let a=0;a<28;a=a+7){let u=t>>>a,l=!(!(u>>>7)&&n==0);if(o[r++]=(l?u|128:u)&255,!l)return this.pos=r,this}
let s=t>>>28&15|(n&7)<<4,i=n>>3!=0;if(o[r++]=(i?s|128:s)&255,!i)return this.pos=r,this;for(let a=3;a<31;a=a+7){let u=n>>>a,l=!!(u>>>7);if(o[r++]=(l?u|128:u)&255,
!l)return this.pos=r,this}return o[r++]=n>>>31&1,this.pos=r,this}},Dl=128,Ot=1,wi=new Uint8Array(0),Wl=new DataView(wi.buffer),xi=32;function $o(e){return e<128?
1:e<16384?2:e<2097152?3:e<268435456?4:5}var ge=class{constructor(t,n=Ct().decodeUtf8){this.decodeUtf8=n,this.varint64Lo=0,this.varint64Hi=0,this.varint64=Qs,this.
uint32=ti,this.buf=t,this.len=t.length,this.pos=0,this.view=new DataView(t.buffer,t.byteOffset,t.byteLength)}tag(){let t=this.pos,n=this.uint32(),o=this.pos-t;if(o>
5||o==5&&this.buf[this.pos-1]>15)throw new Error("illegal tag: varint overflows uint32");let r=n>>>3,s=n&7;if(r<=0||s>5)throw new Error("illegal tag: field no "+
r+" wire type "+s);return[r,s]}skip(t,n,o=100){let r=this.pos;switch(t){case B.Varint:for(;this.buf[this.pos++]&128;);break;case B.Bit64:this.pos+=4;case B.Bit32:
this.pos+=4;break;case B.LengthDelimited:let s=this.uint32();this.pos+=s;break;case B.StartGroup:if(o<=0)throw new Error("maximum recursion depth reached");for(;;){
let[i,a]=this.tag();if(a===B.EndGroup){if(n!==void 0&&i!==n)throw new Error("invalid end group tag");break}this.skip(a,i,o-1)}break;default:throw new Error("can\
t skip wire type "+t)}return this.assertBounds(),this.buf.subarray(r,this.pos)}assertBounds(){if(this.pos>this.len)throw new RangeError("premature EOF")}int32(){
return this.uint32()|0}sint32(){let t=this.uint32();return t>>>1^-(t&1)}int64(){return this.varint64(),C.dec(this.varint64Lo,this.varint64Hi)}uint64(){return this.
varint64(),C.uDec(this.varint64Lo,this.varint64Hi)}sint64(){this.varint64();let t=this.varint64Lo,n=this.varint64Hi,o=-(t&1);return t=(t>>>1|(n&1)<<31)^o,n=n>>>
1^o,C.dec(t,n)}bool(){let t=this.buf[this.pos];return t<128?(this.pos++,t!==0):(this.varint64(),this.varint64Lo!==0||this.varint64Hi!==0)}fixed32(){return this.
view.getUint32((this.pos+=4)-4,!0)}sfixed32(){return this.view.getInt32((this.pos+=4)-4,!0)}fixed64(){return C.uDec(this.sfixed32(),this.sfixed32())}sfixed64(){
return C.dec(this.sfixed32(),this.sfixed32())}float(){return this.view.getFloat32((this.pos+=4)-4,!0)}double(){return this.view.getFloat64((this.pos+=8)-8,!0)}bytes(){
let t=this.uint32(),n=this.pos;return this.pos+=t,this.assertBounds(),this.buf.subarray(n,n+t)}string(t){let n=this.uint32(),o=this.pos;this.pos+=n,this.assertBounds();
let r=this.buf;if(n<=xi){let s=new Array(n);for(let i=0;i<n;i++){let a=r[o+i];if(a>127)return this.decodeUtf8(r.subarray(o,this.pos),t);s[i]=a}return String.fromCharCode.
apply(String,s)}return this.decodeUtf8(r.subarray(o,this.pos),t)}};function Ko(e){if(typeof e=="string")e=Number(e);else if(typeof e!="number")throw new Error("\
invalid int32: "+typeof e);if(!Number.isInteger(e)||e>zo||e<Jo)throw new Error("invalid int32: "+e)}function Ei(e){if(typeof e=="string")e=Number(e);else if(typeof e!=
"number")throw new Error("invalid uint32: "+typeof e);if(!Number.isInteger(e)||e>Yo||e<0)throw new Error("invalid uint32: "+e)}function Xl(e){if(typeof e=="stri\
ng"){let t=e;if(e=Number(e),Number.isNaN(e)&&t!=="NaN")throw new Error("invalid float32: "+t)}else if(typeof e!="number")throw new Error("invalid float32: "+typeof e);
if(!Number.isFinite(Math.fround(e))&&Number.isFinite(e))throw new Error("invalid float32: "+e)}function hn(e,t){let n=e.fieldKind=="list"?Tt(t,e):e.fieldKind=="map"?Rt(t,e):Qo(e,t);if(n===!0)return;let o;switch(e.fieldKind){case"list":o=`expected ${_i(e)}\
, got ${K(t)}`;break;case"map":o=`expected ${Ai(e)}, got ${K(t)}`;break;default:o=he(e,t,n)}return new O(e,o)}function Ho(e,t,n){let o=Qo(e,n);if(o!==!0)return new O(
e,`list item #${t+1}: ${he(e,n,o)}`)}function Ii(e,t,n){let o=Re(e.mapKey)(t);if(o!==!0)return new O(e,`invalid map key: ${he({scalar:e.mapKey},t,o)}`);let r=Qo(
e,n);if(r!==!0)return new O(e,`map entry ${K(t)}: ${he(e,n,r)}`)}function Qo(e,t){return e.scalar!==void 0?Re(e.scalar)(t):e.enum!==void 0?e.enum.open?Re(g.INT32)(
t):e.enum.values.some(n=>n.number===t):Mt(t,e.message)}function Re(e){switch(e){case g.DOUBLE:return t=>typeof t=="number";case g.FLOAT:return t=>typeof t!="num\
ber"?!1:!Number.isFinite(Math.fround(t))&&Number.isFinite(t)?`${t.toFixed()} out of range`:!0;case g.INT32:case g.SFIXED32:case g.SINT32:return t=>typeof t!="nu\
mber"||!Number.isInteger(t)?!1:t>zo||t<Jo?`${t.toFixed()} out of range`:!0;case g.FIXED32:case g.UINT32:return t=>typeof t!="number"||!Number.isInteger(t)?!1:t>
Yo||t<0?`${t.toFixed()} out of range`:!0;case g.BOOL:return t=>typeof t=="boolean";case g.STRING:return t=>typeof t!="string"?!1:Ct().checkUtf8(t)||"invalid UTF\
8";case g.BYTES:return t=>t instanceof Uint8Array;case g.INT64:case g.SFIXED64:case g.SINT64:return t=>{if(typeof t=="bigint"||typeof t=="number"||typeof t=="st\
ring"&&t.length>0)try{return C.parse(t),!0}catch{return`${t} out of range`}return!1};case g.FIXED64:case g.UINT64:return t=>{if(typeof t=="bigint"||typeof t=="n\
umber"||typeof t=="string"&&t.length>0)try{return C.uParse(t),!0}catch{return`${t} out of range`}return!1}}}function he(e,t,n){return n=typeof n=="string"?`: ${n}`:
`, got ${K(t)}`,e.scalar!==void 0?`expected ${Zl(e.scalar)}`+n:e.enum!==void 0?`expected ${e.enum.toString()}`+n:`expected ${Ni(e.message)}`+n}function K(e){switch(typeof e){case"\
object":return e===null?"null":e instanceof Uint8Array?`Uint8Array(${e.length})`:Array.isArray(e)?`Array(${e.length})`:Tt(e)?_i(e.field()):Rt(e)?Ai(e.field()):Mt(
e)?Ni(e.desc):At(e)?`message ${e.$typeName}`:"object";case"string":return e.length>30?"string":`"${e.split('"').join('\\"')}"`;case"boolean":return String(e);case"\
number":return String(e);case"bigint":return String(e)+"n";default:return typeof e}}function Ni(e){return`ReflectMessage (${e.typeName})`}function _i(e){switch(e.
listKind){case"message":return`ReflectList (${e.message.toString()})`;case"enum":return`ReflectList (${e.enum.toString()})`;case"scalar":return`ReflectList (${g[e.
scalar]})`}}function Ai(e){switch(e.mapKind){case"message":return`ReflectMap (${g[e.mapKey]}, ${e.message.toString()})`;case"enum":return`ReflectMap (${g[e.mapKey]}\
, ${e.enum.toString()})`;case"scalar":return`ReflectMap (${g[e.mapKey]}, ${g[e.scalar]})`}}function Zl(e){switch(e){case g.STRING:return"string";case g.BOOL:return"\
boolean";case g.INT64:case g.SINT64:case g.SFIXED64:return"bigint (int64)";case g.UINT64:case g.FIXED64:return"bigint (uint64)";case g.BYTES:return"Uint8Array";case g.
DOUBLE:return"number (float64)";case g.FLOAT:return"number (float32)";case g.FIXED32:case g.UINT32:return"number (uint32)";case g.INT32:case g.SFIXED32:case g.SINT32:
return"number (int32)"}}var $l=0;function re(e){if(Kl(e))return{toMessage:n=>bn(n),toLocal:n=>yn(n)};if(e.fieldKind=="message"&&!e.oneof&&le(e.message)){let n=e.message,o=n.fields[0].localName;
return{toMessage:r=>{let s=D(n);return r!==void 0&&(s[o]=r),s},toLocal:r=>r[o]}}let t=e.message;return{toMessage:n=>n===void 0?D(t):n,toLocal:n=>n}}function Kl(e){
return e.message.typeName=="google.protobuf.Struct"&&e.parent.typeName!="google.protobuf.Value"}function bn(e){let t={$typeName:"google.protobuf.Struct",fields:{}};
if(Ee(e))for(let n of Object.keys(e))ee(t.fields,n,Ri(e[n]));return t}function yn(e){let t={};for(let n of Object.keys(e.fields))ee(t,n,Ti(e.fields[n]));return t}
function Ti(e){switch(e.kind.case){case"structValue":return yn(e.kind.value);case"listValue":return e.kind.value.values.map(Ti);case"nullValue":case void 0:return null;default:
return e.kind.value}}function Ri(e){let t={$typeName:"google.protobuf.Value",kind:{case:void 0}};switch(typeof e){case"number":t.kind={case:"numberValue",value:e};
break;case"string":t.kind={case:"stringValue",value:e};break;case"boolean":t.kind={case:"boolValue",value:e};break;case"object":if(e===null)t.kind={case:"nullVa\
lue",value:$l};else if(Array.isArray(e)){let n={$typeName:"google.protobuf.ListValue",values:[]};if(Array.isArray(e))for(let o of e)n.values.push(Ri(o));t.kind=
{case:"listValue",value:n}}else t.kind={case:"structValue",value:bn(e)};break}return t}function Oi(e,t,n=!0){return new Sn(e,t,n)}var Mi=new WeakMap,Sn=class{get sortedFields(){let t=Mi.get(this.desc);if(t)return t;let n=this.desc.fields.concat().
sort((o,r)=>o.number-r.number);return Mi.set(this.desc,n),n}constructor(t,n,o=!0){this.lists=new Map,this.maps=new Map,this.check=o,this.desc=t,this.message=this[z]=
n??D(t),this.fields=t.fields,this.oneofs=t.oneofs,this.members=t.members}findNumber(t){return this._fieldsByNumber||(this._fieldsByNumber=new Map(this.desc.fields.
map(n=>[n.number,n]))),this._fieldsByNumber.get(t)}oneofCase(t){return Lt(this.message,t),ii(this.message,t)}isSet(t){return Lt(this.message,t),ai(this.message,
t)}clear(t){Lt(this.message,t),mi(this.message,t)}get(t){Lt(this.message,t);let n=ui(this.message,t);switch(t.fieldKind){case"list":let o=this.lists.get(t);return(!o||
o[z]!==n)&&this.lists.set(t,o=new er(t,n,this.check)),o;case"map":let r=this.maps.get(t);return(!r||r[z]!==n)&&this.maps.set(t,r=new tr(t,n,this.check)),r;case"\
message":return or(t,n,this.check);case"scalar":return n===void 0?ne(t.scalar,!1):rr(t,n);case"enum":return n??t.enum.values[0].number}}set(t,n){if(Lt(this.message,
t),this.check){let r=hn(t,n);if(r)throw r}let o;t.fieldKind=="message"?o=nr(t,n):Rt(n)||Tt(n)?o=n[z]:o=sr(t,n),ci(this.message,t,o)}getUnknown(){return this.message.
$unknown}setUnknown(t){this.message.$unknown=t}};function Lt(e,t){if(t.parent.typeName!==e.$typeName)throw new O(t,`cannot use ${t.toString()} with message ${e.
$typeName}`,"ForeignFieldError")}var er=class{field(){return this._field}get size(){return this._arr.length}constructor(t,n,o){this._field=t,this._arr=this[z]=n,this.check=o}get(t){let n=this._arr[t];
return n===void 0?void 0:jo(this._field,n,this.check)}set(t,n){if(t<0||t>=this._arr.length)throw new O(this._field,`list item #${t+1}: out of range`);if(this.check){
let o=Ho(this._field,t,n);if(o)throw o}this._arr[t]=ki(this._field,n)}add(t){if(this.check){let n=Ho(this._field,this._arr.length,t);if(n)throw n}this._arr.push(
ki(this._field,t))}clear(){this._arr.splice(0,this._arr.length)}[Symbol.iterator](){return this.values()}keys(){return this._arr.keys()}*values(){for(let t of this.
_arr)yield jo(this._field,t,this.check)}*entries(){for(let t=0;t<this._arr.length;t++)yield[t,jo(this._field,this._arr[t],this.check)]}};var tr=class{constructor(t,n,o=!0){this.obj=this[z]=n??{},this.check=o,this._field=t}field(){return this._field}set(t,n){if(this.check){let o=Ii(this._field,t,n);
if(o)throw o}return ee(this.obj,vn(t),Yl(this._field,n)),this}delete(t){let n=vn(t),o=Object.prototype.hasOwnProperty.call(this.obj,n);return o&&delete this.obj[n],
o}clear(){for(let t of Object.keys(this.obj))delete this.obj[t]}get(t){let n=li(this.obj,vn(t));return n!==void 0&&(n=qo(this._field,n,this.check)),n}has(t){return Object.
prototype.hasOwnProperty.call(this.obj,vn(t))}*keys(){for(let t of Object.keys(this.obj))yield Ci(t,this._field.mapKey)}*entries(){for(let t of Object.entries(this.
obj))yield[Ci(t[0],this._field.mapKey),qo(this._field,t[1],this.check)]}[Symbol.iterator](){return this.entries()}get size(){return Object.keys(this.obj).length}*values(){
for(let t of Object.values(this.obj))yield qo(this._field,t,this.check)}forEach(t,n){for(let o of this.entries())t.call(n,o[1],o[0],this)}};function nr(e,t){return Mt(
t)?pi(t.message)&&!e.oneof&&e.fieldKind=="message"?t.message.value:t.desc.typeName=="google.protobuf.Struct"&&e.parent.typeName!="google.protobuf.Value"?yn(t.message):
t.message:t}function or(e,t,n){return t!==void 0&&(le(e.message)&&!e.oneof&&e.fieldKind=="message"?t={$typeName:e.message.typeName,value:rr(e.message.fields[0],
t)}:e.message.typeName=="google.protobuf.Struct"&&e.parent.typeName!="google.protobuf.Value"&&Ee(t)&&(t=bn(t))),new Sn(e.message,t,n)}function ki(e,t){return e.
listKind=="message"?nr(e,t):sr(e,t)}function jo(e,t,n){return e.listKind=="message"?or(e,t,n):rr(e,t)}function Yl(e,t){return e.mapKind=="message"?nr(e,t):sr(e,
t)}function qo(e,t,n){return e.mapKind=="message"?or(e,t,n):t}function vn(e){return typeof e=="string"||typeof e=="number"?e:String(e)}function Ci(e,t){switch(t){case g.
STRING:return e;case g.INT32:case g.FIXED32:case g.UINT32:case g.SFIXED32:case g.SINT32:{let n=Number.parseInt(e);if(Number.isFinite(n))return n;break}case g.BOOL:
switch(e){case"true":return!0;case"false":return!1}break;case g.UINT64:case g.FIXED64:try{return C.uParse(e)}catch{}break;default:try{return C.parse(e)}catch{}break}
return e}function rr(e,t){switch(e.scalar){case g.INT64:case g.SFIXED64:case g.SINT64:"longAsString"in e&&e.longAsString&&typeof t=="string"&&(t=C.parse(t));break;case g.
FIXED64:case g.UINT64:"longAsString"in e&&e.longAsString&&typeof t=="string"&&(t=C.uParse(t));break}return t}function sr(e,t){switch(e.scalar){case g.INT64:case g.
SFIXED64:case g.SINT64:"longAsString"in e&&e.longAsString?t=String(t):(typeof t=="string"||typeof t=="number")&&(t=C.parse(t));break;case g.FIXED64:case g.UINT64:
"longAsString"in e&&e.longAsString?t=String(t):(typeof t=="string"||typeof t=="number")&&(t=C.uParse(t));break}return t}var Li=Uint8Array.prototype.setFromBase64;function st(e){let t=e.length,n=t-(t+3>>2);(t&3)==0&&e[t-1]=="="&&(n-=e[t-2]=="="?2:1);let o=new Uint8Array(n),r=-1;if(Li)
try{let s=Li.call(o,e);s.read==t&&(r=s.written)}catch{}return r<0&&(r=zl(o,e)),r==n?o:o.subarray(0,r)}function zl(e,t){let n=Hl(),o=0,r=0,s,i=0;for(let a=0;a<t.
length;a++){if(s=n[t.charCodeAt(a)],s===void 0)switch(t[a]){case"=":r=0;case`
`:case"\r":case"	":case" ":continue;default:throw Error("invalid base64 string")}switch(r){case 0:i=s,r=1;break;case 1:e[o++]=i<<2|(s&48)>>4,i=s,r=2;break;case 2:
e[o++]=(i&15)<<4|(s&60)>>2,i=s,r=3;break;case 3:e[o++]=(i&3)<<6|s,r=0;break}}if(r==1)throw Error("invalid base64 string");return o}var Gi=Uint8Array.prototype.toBase64,
Jl={std:{alphabet:"base64",omitPadding:!1},std_raw:{alphabet:"base64",omitPadding:!0},url:{alphabet:"base64url",omitPadding:!0}};function Gt(e,t="std"){if(Gi)return Gi.
call(e,Jl[t]);let n=Ui(t),o=t=="std",r="",s=0,i,a=0;for(let u=0;u<e.length;u++)switch(i=e[u],s){case 0:r+=n[i>>2],a=(i&3)<<4,s=1;break;case 1:r+=n[a|i>>4],a=(i&
15)<<2,s=2;break;case 2:r+=n[a|i>>6],r+=n[i&63],s=0;break}return s&&(r+=n[a],o&&(r+="=",s==1&&(r+="="))),r}var En,Vi,rt;function Ui(e){return En||(En="ABCDEFGHI\
JKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/".split(""),Vi=En.slice(0,-2).concat("-","_")),e=="url"?Vi:En}function Hl(){if(!rt){rt=[];let e=Ui("std");
for(let t=0;t<e.length;t++)rt[e[t].charCodeAt(0)]=t;rt[45]=e.indexOf("+"),rt[95]=e.indexOf("/")}return rt}function Me(e){let t=!1,n=[];for(let o=0;o<e.length;o++){let r=e.charAt(o);switch(r){case"_":t=!0;break;case"0":case"1":case"2":case"3":case"4":case"5":case"6":case"\
7":case"8":case"9":n.push(r),t=!1;break;default:t&&(t=!1,r=r.toUpperCase()),n.push(r);break}}return n.join("")}function wn(e){return e.replace(/[A-Z]/g,t=>"_"+t.
toLowerCase())}var Ql=new Set(["constructor","toString","toJSON","valueOf"]);function it(e){return Ql.has(e)?e+"$":e}function Vt(e){for(let t of e.field)ze(t,"jsonName")||(t.jsonName=Me(t.name));e.nestedType.forEach(Vt)}function Bi(e,t){let n=e.values.find(o=>o.name===t);if(!n)throw new Error(`cannot parse ${e} default value: ${t}`);return n.number}function Fi(e,t){switch(e){case g.
STRING:return t;case g.BYTES:{let n=jl(t);if(n===!1)throw new Error(`cannot parse ${g[e]} default value: ${t}`);return n}case g.INT64:case g.SFIXED64:case g.SINT64:
return C.parse(t);case g.UINT64:case g.FIXED64:return C.uParse(t);case g.DOUBLE:case g.FLOAT:switch(t){case"inf":return Number.POSITIVE_INFINITY;case"-inf":return Number.
NEGATIVE_INFINITY;case"nan":return Number.NaN;default:return parseFloat(t)}case g.BOOL:return t==="true";case g.INT32:case g.UINT32:case g.SINT32:case g.FIXED32:case g.
SFIXED32:return parseInt(t,10)}}function jl(e){let t=[],n={tail:e,c:"",next(){return this.tail.length==0?!1:(this.c=this.tail[0],this.tail=this.tail.substring(1),
!0)},take(o){if(this.tail.length>=o){let r=this.tail.substring(0,o);return this.tail=this.tail.substring(o),r}return!1}};for(;n.next();)switch(n.c){case"\\":if(n.
next())switch(n.c){case"\\":t.push(n.c.charCodeAt(0));break;case"b":t.push(8);break;case"f":t.push(12);break;case"n":t.push(10);break;case"r":t.push(13);break;case"\
t":t.push(9);break;case"v":t.push(11);break;case"0":case"1":case"2":case"3":case"4":case"5":case"6":case"7":{let o=n.c,r=n.take(2);if(r===!1)return!1;let s=parseInt(
o+r,8);if(Number.isNaN(s))return!1;t.push(s);break}case"x":{let o=n.c,r=n.take(2);if(r===!1)return!1;let s=parseInt(o+r,16);if(Number.isNaN(s))return!1;t.push(s);
break}case"u":{let o=n.c,r=n.take(4);if(r===!1)return!1;let s=parseInt(o+r,16);if(Number.isNaN(s))return!1;let i=new Uint8Array(4);new DataView(i.buffer).setInt32(
0,s,!0),t.push(i[0],i[1],i[2],i[3]);break}case"U":{let o=n.c,r=n.take(8);if(r===!1)return!1;let s=C.uEnc(o+r),i=new Uint8Array(8),a=new DataView(i.buffer);a.setInt32(
0,s.lo,!0),a.setInt32(4,s.hi,!0),t.push(i[0],i[1],i[2],i[3],i[4],i[5],i[6],i[7]);break}}break;default:t.push(n.c.charCodeAt(0))}return new Uint8Array(t)}function*xn(e){switch(e.kind){case"file":for(let t of e.messages)yield t,yield*xn(t);yield*e.enums,yield*e.services,yield*e.extensions;break;case"message":for(let t of e.
nestedMessages)yield t,yield*xn(t);yield*e.nestedEnums,yield*e.nestedExtensions;break}}function In(e,t){return ql([e,t])}function ql(e,t){let n=em();if(!e.length)return n;if("$typeName"in e[0]&&e[0].$typeName=="google.protobuf.FileDescriptorSet"){
for(let o of e[0].file)t?.(o),Xi(o,n);return n}if("$typeName"in e[0]){let i=function(a){let u=[];for(let l of a.dependency){if(n.getFile(l)!=null||s.has(l))continue;
let m=r(l);if(!m)throw new Error(`Unable to resolve ${l}, imported by ${a.name}`);"kind"in m?n.addFile(m,!1,!0):(s.add(m.name),u.push(m))}return u.concat(...u.map(
i))},o=e[0],r=e[1],s=new Set;for(let a of[o,...i(o)].reverse())t?.(a),Xi(a,n)}else for(let o of e)for(let r of o.files)n.addFile(r);return n}function em(){let e=new Map,t=new Map,n=new Map;return{kind:"registry",types:e,extendees:t,[Symbol.iterator](){return e.values()},get files(){return n.values()},
addFile(o,r,s){if(n.set(o.proto.name,o),!r)for(let i of xn(o))this.add(i);if(s)for(let i of o.dependencies)this.addFile(i,r,s)},add(o){if(o.kind=="extension"){let r=t.
get(o.extendee.typeName);r||t.set(o.extendee.typeName,r=new Map),r.set(o.number,o)}e.set(o.typeName,o)},get(o){return e.get(o)},getFile(o){return n.get(o)},getMessage(o){
let r=e.get(o);return r?.kind=="message"?r:void 0},getEnum(o){let r=e.get(o);return r?.kind=="enum"?r:void 0},getExtension(o){let r=e.get(o);return r?.kind=="ex\
tension"?r:void 0},getExtensionFor(o,r){var s;return(s=t.get(o.typeName))===null||s===void 0?void 0:s.get(r)},getService(o){let r=e.get(o);return r?.kind=="serv\
ice"?r:void 0}}}var tm=998,nm=999,om=9999,rm=9,Bt=10,Ut=11,sm=12,Pi=14,lr=3,im=2,Di=1,am=0,ir=1,Wi=2,um=3,cm=1,lm=2,mm=1,pm=2;var fm=1002,$i={998:{fieldPresence:1,enumType:2,repeatedFieldEncoding:2,utf8Validation:3,messageEncoding:1,jsonFormat:2,enforceNamingStyle:2,defaultSymbolVisibility:1,
enforceProtoLimits:1},999:{fieldPresence:2,enumType:1,repeatedFieldEncoding:1,utf8Validation:2,messageEncoding:1,jsonFormat:1,enforceNamingStyle:2,defaultSymbolVisibility:1,
enforceProtoLimits:1},1e3:{fieldPresence:1,enumType:1,repeatedFieldEncoding:1,utf8Validation:2,messageEncoding:1,jsonFormat:1,enforceNamingStyle:2,defaultSymbolVisibility:1,
enforceProtoLimits:1},1001:{fieldPresence:1,enumType:1,repeatedFieldEncoding:1,utf8Validation:2,messageEncoding:1,jsonFormat:1,enforceNamingStyle:1,defaultSymbolVisibility:2,
enforceProtoLimits:1},1002:{fieldPresence:1,enumType:1,repeatedFieldEncoding:1,utf8Validation:2,messageEncoding:1,jsonFormat:1,enforceNamingStyle:3,defaultSymbolVisibility:4,
enforceProtoLimits:2}};function Xi(e,t){var n,o;let r={kind:"file",proto:e,deprecated:(o=(n=e.options)===null||n===void 0?void 0:n.deprecated)!==null&&o!==void 0?
o:!1,edition:bm(e),name:e.name.replace(/\.proto$/,""),dependencies:ym(e,t),enums:[],messages:[],extensions:[],services:[],toString(){return`file ${e.name}`}},s=new Map,
i={get(a){return s.get(a)},add(a){var u;we(((u=a.proto.options)===null||u===void 0?void 0:u.mapEntry)===!0),s.set(a.typeName,a)}};for(let a of e.enumType)Ki(a,r,
void 0,t);for(let a of e.messageType)Yi(a,r,void 0,t,i);for(let a of e.service)dm(a,r,t);ar(r,t);for(let a of s.values())ur(a,t,i);for(let a of r.messages)ur(a,
t,i),ar(a,t);t.addFile(r,!0)}function ar(e,t){switch(e.kind){case"file":for(let n of e.proto.extension){let o=cr(n,e,t);e.extensions.push(o),t.add(o)}break;case"\
message":for(let n of e.proto.extension){let o=cr(n,e,t);e.nestedExtensions.push(o),t.add(o)}for(let n of e.nestedMessages)ar(n,t);break}}function ur(e,t,n){let o=e.
proto.oneofDecl.map(s=>hm(s,e)),r=new Set;for(let s of e.proto.field){let i=wm(s,o),a=cr(s,e,t,i,n);e.fields.push(a),e.field[a.localName]=a,i===void 0?e.members.
push(a):(i.fields.push(a),r.has(i)||(r.add(i),e.members.push(i)))}for(let s of o.filter(i=>r.has(i)))e.oneofs.push(s);for(let s of e.nestedMessages)ur(s,t,n)}function Ki(e,t,n,o){
var r,s,i,a,u,l,m,f,h;let p=vm(e.name,e.value),d={kind:"enum",proto:e,deprecated:(s=(r=e.options)===null||r===void 0?void 0:r.deprecated)!==null&&s!==void 0?s:!1,
file:t,parent:n,open:!0,name:e.name,typeName:Nn(e,n,t),value:{},values:[],sharedPrefix:p,toString(){return`enum ${this.typeName}`}};d.open=_m(d),o.add(d);for(let b of e.
value){let y=b.name,S={kind:"enum_value",proto:b,deprecated:(a=(i=b.options)===null||i===void 0?void 0:i.deprecated)!==null&&a!==void 0?a:!1,parent:d,name:y,localName:it(
p==null?y:y.substring(p.length)),number:b.number,jsonName:(u=Sm(b))!==null&&u!==void 0?u:y,toString(){return`enum value ${d.typeName}.${y}`}};d.values.push(S),(l=
(f=d.value)[h=b.number])!==null&&l!==void 0||(f[h]=S)}((m=n?.nestedEnums)!==null&&m!==void 0?m:t.enums).push(d)}function Yi(e,t,n,o,r){var s,i,a,u;let l={kind:"\
message",proto:e,deprecated:(i=(s=e.options)===null||s===void 0?void 0:s.deprecated)!==null&&i!==void 0?i:!1,file:t,parent:n,name:e.name,typeName:Nn(e,n,t),fields:[],
field:{},oneofs:[],members:[],nestedEnums:[],nestedMessages:[],nestedExtensions:[],toString(){return`message ${this.typeName}`}};((a=e.options)===null||a===void 0?
void 0:a.mapEntry)===!0?r.add(l):(((u=n?.nestedMessages)!==null&&u!==void 0?u:t.messages).push(l),o.add(l));for(let m of e.enumType)Ki(m,t,l,o);for(let m of e.nestedType)
Yi(m,t,l,o,r)}function dm(e,t,n){var o,r;let s={kind:"service",proto:e,deprecated:(r=(o=e.options)===null||o===void 0?void 0:o.deprecated)!==null&&r!==void 0?r:
!1,file:t,name:e.name,typeName:Nn(e,void 0,t),methods:[],method:{},toString(){return`service ${this.typeName}`}};t.services.push(s),n.add(s);for(let i of e.method){
let a=gm(i,s,n);s.methods.push(a),s.method[a.localName]=a}}function gm(e,t,n){var o,r,s,i;let a;e.clientStreaming&&e.serverStreaming?a="bidi_streaming":e.clientStreaming?
a="client_streaming":e.serverStreaming?a="server_streaming":a="unary";let u=n.getMessage(ke(e.inputType)),l=n.getMessage(ke(e.outputType));we(u,`invalid MethodD\
escriptorProto: input_type ${e.inputType} not found`),we(l,`invalid MethodDescriptorProto: output_type ${e.inputType} not found`);let m=e.name;return{kind:"rpc",
proto:e,deprecated:(r=(o=e.options)===null||o===void 0?void 0:o.deprecated)!==null&&r!==void 0?r:!1,parent:t,name:m,localName:it(m.length?it(m[0].toLowerCase()+
m.substring(1)):m),methodKind:a,input:u,output:l,idempotency:(i=(s=e.options)===null||s===void 0?void 0:s.idempotencyLevel)!==null&&i!==void 0?i:am,toString(){return`\
rpc ${t.typeName}.${m}`}}}function hm(e,t){return{kind:"oneof",proto:e,deprecated:!1,parent:t,fields:[],name:e.name,localName:it(Me(e.name)),toString(){return`o\
neof ${t.typeName}.${this.name}`}}}function cr(e,t,n,o,r){var s,i,a;let u=r===void 0,l={kind:"field",proto:e,deprecated:(i=(s=e.options)===null||s===void 0?void 0:
s.deprecated)!==null&&i!==void 0?i:!1,name:e.name,number:e.number,scalar:void 0,message:void 0,enum:void 0,presence:xm(e,o,u,t),utf8Validation:Am(e,t),listKind:void 0,
mapKind:void 0,mapKey:void 0,delimitedEncoding:void 0,packed:void 0,longAsString:!1,getDefaultValue:void 0},m;if(u){let d=t.kind=="file"?t:t.file,b=t.kind=="fil\
e"?void 0:t,y=Nn(e,b,d);l.kind="extension",l.file=d,l.parent=b,l.oneof=void 0,l.typeName=y,l.jsonName=`[${y}]`,m=()=>`extension ${y}`;let S=n.getMessage(ke(e.extendee));
we(S,`invalid FieldDescriptorProto: extendee ${e.extendee} not found`),l.extendee=S}else{let d=t;we(d.kind=="message"),l.parent=d,l.oneof=o,l.localName=o?Me(e.name):
it(Me(e.name)),l.jsonName=e.jsonName,m=()=>`field ${d.typeName}.${e.name}`}Object.defineProperty(l,"toString",{value:m,writable:!0,enumerable:!0,configurable:!0});
let f=e.label,h=e.type,p=(a=e.options)===null||a===void 0?void 0:a.jstype;if(f===lr){let d=h==Ut?r?.get(ke(e.typeName)):void 0;if(d){l.fieldKind="map";let{key:b,
value:y}=Nm(d);return l.mapKey=b.scalar,l.mapKind=y.fieldKind,l.message=y.message,l.delimitedEncoding=!1,l.enum=y.enum,l.scalar=y.scalar,l}switch(l.fieldKind="l\
ist",h){case Ut:case Bt:l.listKind="message",l.message=n.getMessage(ke(e.typeName)),we(l.message),l.delimitedEncoding=Zi(e,t);break;case Pi:l.listKind="enum",l.
enum=n.getEnum(ke(e.typeName)),we(l.enum);break;default:l.listKind="scalar",l.scalar=h,l.longAsString=p==Di;break}return l.packed=Im(e,t),l}switch(h){case Ut:case Bt:
l.fieldKind="message",l.message=n.getMessage(ke(e.typeName)),we(l.message,`invalid FieldDescriptorProto: type_name ${e.typeName} not found`),l.delimitedEncoding=
Zi(e,t),l.getDefaultValue=()=>{};break;case Pi:{let d=n.getEnum(ke(e.typeName));we(d!==void 0,`invalid FieldDescriptorProto: type_name ${e.typeName} not found`),
l.fieldKind="enum",l.enum=n.getEnum(ke(e.typeName)),l.getDefaultValue=()=>ze(e,"defaultValue")?Bi(d,e.defaultValue):void 0;break}default:{l.fieldKind="scalar",l.
scalar=h,l.longAsString=p==Di,l.getDefaultValue=()=>ze(e,"defaultValue")?Fi(h,e.defaultValue):void 0;break}}return l}function bm(e){switch(e.syntax){case"":case"\
proto2":return tm;case"proto3":return nm;case"editions":if(e.edition===om)return fm;if(e.edition in $i)return e.edition;throw new Error(`${e.name}: unsupported \
edition`);default:throw new Error(`${e.name}: unsupported syntax "${e.syntax}"`)}}function ym(e,t){return e.dependency.map(n=>{let o=t.getFile(n);if(!o)throw new Error(
`Cannot find ${n}, imported by ${e.name}`);return o})}function vm(e,t){let n=Em(e)+"_";for(let o of t){if(!o.name.toLowerCase().startsWith(n))return;let r=o.name.
substring(n.length);if(r.length==0||/^\d/.test(r))return}return n}function Sm(e){var t,n;let s;for(let i of(n=(t=e.options)===null||t===void 0?void 0:t.$unknown)!==
null&&n!==void 0?n:[]){if(i.no!==998||i.wireType!==B.LengthDelimited)continue;let a=new ge(new ge(i.data).bytes());for(;a.pos<a.len;){let[u,l]=a.tag();u===1&&l===
B.LengthDelimited?s=a.string():a.skip(l,u)}}return s}function Em(e){return(e.substring(0,1)+e.substring(1).replace(/[A-Z]/g,t=>"_"+t)).toLowerCase()}function Nn(e,t,n){
let o;return t?o=`${t.typeName}.${e.name}`:n.proto.package.length>0?o=`${n.proto.package}.${e.name}`:o=`${e.name}`,o}function ke(e){return e.startsWith(".")?e.substring(
1):e}function wm(e,t){if(!ze(e,"oneofIndex")||e.proto3Optional)return;let n=t[e.oneofIndex];return we(n,`invalid FieldDescriptorProto: oneof #${e.oneofIndex} fo\
r field #${e.number} not found`),n}function xm(e,t,n,o){if(e.label==im)return um;if(e.label==lr)return Wi;if(t||e.proto3Optional||n)return ir;let r=Je("fieldPre\
sence",{proto:e,parent:o});return r==Wi&&(e.type==Ut||e.type==Bt)?ir:r}function Im(e,t){if(e.label!=lr)return!1;switch(e.type){case rm:case sm:case Bt:case Ut:return!1}
let n=e.options;return n&&ze(n,"packed")?n.packed:cm==Je("repeatedFieldEncoding",{proto:e,parent:t})}function Nm(e){let t=e.fields.find(o=>o.number===1),n=e.fields.
find(o=>o.number===2);return we(t&&t.fieldKind=="scalar"&&t.scalar!=g.BYTES&&t.scalar!=g.FLOAT&&t.scalar!=g.DOUBLE&&n&&n.fieldKind!="list"&&n.fieldKind!="map"),
{key:t,value:n}}function _m(e){var t;return mm==Je("enumType",{proto:e.proto,parent:(t=e.parent)!==null&&t!==void 0?t:e.file})}function Zi(e,t){return e.type==Bt?
!0:lm==Je("messageEncoding",{proto:e,parent:t})}function Am(e,t){return pm==Je("utf8Validation",{proto:e,parent:t})}function Je(e,t){var n,o;let r=(n=t.proto.options)===
null||n===void 0?void 0:n.features;if(r){let s=r[e];if(s!=0)return s}if("kind"in t){if(t.kind=="message")return Je(e,(o=t.parent)!==null&&o!==void 0?o:t.file);let s=$i[t.
edition];if(!s)throw new Error(`feature default for edition ${t.edition} not found`);return s[e]}return Je(e,t.parent)}function we(e,t){if(!e)throw new Error(t)}function zi(e){let t=Tm(e);return t.messageType.forEach(Vt),In(t,()=>{}).getFile(t.name)}function Tm(e){return Object.assign(Object.create({syntax:"",edition:0}),
Object.assign(Object.assign({$typeName:"google.protobuf.FileDescriptorProto",dependency:[],publicDependency:[],weakDependency:[],optionDependency:[],service:[],
extension:[]},e),{messageType:e.messageType.map(Ji),enumType:e.enumType.map(Hi)}))}function Ji(e){var t,n,o,r,s,i,a,u;return Object.assign(Object.create({visibility:0}),
{$typeName:"google.protobuf.DescriptorProto",name:e.name,field:(n=(t=e.field)===null||t===void 0?void 0:t.map(Rm))!==null&&n!==void 0?n:[],extension:[],nestedType:(r=
(o=e.nestedType)===null||o===void 0?void 0:o.map(Ji))!==null&&r!==void 0?r:[],enumType:(i=(s=e.enumType)===null||s===void 0?void 0:s.map(Hi))!==null&&i!==void 0?
i:[],extensionRange:(u=(a=e.extensionRange)===null||a===void 0?void 0:a.map(m=>Object.assign({$typeName:"google.protobuf.DescriptorProto.ExtensionRange"},m)))!==
null&&u!==void 0?u:[],oneofDecl:[],reservedRange:[],reservedName:[]})}function Rm(e){return Object.assign(Object.create({label:1,typeName:"",extendee:"",defaultValue:"",
oneofIndex:0,jsonName:"",proto3Optional:!1}),Object.assign(Object.assign({$typeName:"google.protobuf.FieldDescriptorProto"},e),{options:e.options?Mm(e.options):
void 0}))}function Mm(e){var t,n,o;return Object.assign(Object.create({ctype:0,packed:!1,jstype:0,lazy:!1,unverifiedLazy:!1,deprecated:!1,weak:!1,debugRedact:!1,
retention:0}),Object.assign(Object.assign({$typeName:"google.protobuf.FieldOptions"},e),{targets:(t=e.targets)!==null&&t!==void 0?t:[],editionDefaults:(o=(n=e.editionDefaults)===
null||n===void 0?void 0:n.map(s=>Object.assign({$typeName:"google.protobuf.FieldOptions.EditionDefault"},s)))!==null&&o!==void 0?o:[],uninterpretedOption:[]}))}
function Hi(e){return Object.assign(Object.create({visibility:0}),{$typeName:"google.protobuf.EnumDescriptorProto",name:e.name,reservedName:[],reservedRange:[],
value:e.value.map(n=>Object.assign({$typeName:"google.protobuf.EnumValueDescriptorProto"},n))})}function me(e,t,...n){return n.reduce((o,r)=>o.nestedMessages[r],e.messages[t])}var km=zi({name:"google/protobuf/descriptor.proto",package:"google.protobuf",messageType:[{name:"FileDescriptorSet",field:[{name:"file",number:1,type:11,label:3,
typeName:".google.protobuf.FileDescriptorProto"}],extensionRange:[{start:536e6,end:536000001}]},{name:"FileDescriptorProto",field:[{name:"name",number:1,type:9,
label:1},{name:"package",number:2,type:9,label:1},{name:"dependency",number:3,type:9,label:3},{name:"public_dependency",number:10,type:5,label:3},{name:"weak_de\
pendency",number:11,type:5,label:3},{name:"option_dependency",number:15,type:9,label:3},{name:"message_type",number:4,type:11,label:3,typeName:".google.protobuf\
.DescriptorProto"},{name:"enum_type",number:5,type:11,label:3,typeName:".google.protobuf.EnumDescriptorProto"},{name:"service",number:6,type:11,label:3,typeName:"\
.google.protobuf.ServiceDescriptorProto"},{name:"extension",number:7,type:11,label:3,typeName:".google.protobuf.FieldDescriptorProto"},{name:"options",number:8,
type:11,label:1,typeName:".google.protobuf.FileOptions"},{name:"source_code_info",number:9,type:11,label:1,typeName:".google.protobuf.SourceCodeInfo"},{name:"sy\
ntax",number:12,type:9,label:1},{name:"edition",number:14,type:14,label:1,typeName:".google.protobuf.Edition"}]},{name:"DescriptorProto",field:[{name:"name",number:1,
type:9,label:1},{name:"field",number:2,type:11,label:3,typeName:".google.protobuf.FieldDescriptorProto"},{name:"extension",number:6,type:11,label:3,typeName:".g\
oogle.protobuf.FieldDescriptorProto"},{name:"nested_type",number:3,type:11,label:3,typeName:".google.protobuf.DescriptorProto"},{name:"enum_type",number:4,type:11,
label:3,typeName:".google.protobuf.EnumDescriptorProto"},{name:"extension_range",number:5,type:11,label:3,typeName:".google.protobuf.DescriptorProto.ExtensionRa\
nge"},{name:"oneof_decl",number:8,type:11,label:3,typeName:".google.protobuf.OneofDescriptorProto"},{name:"options",number:7,type:11,label:1,typeName:".google.p\
rotobuf.MessageOptions"},{name:"reserved_range",number:9,type:11,label:3,typeName:".google.protobuf.DescriptorProto.ReservedRange"},{name:"reserved_name",number:10,
type:9,label:3},{name:"visibility",number:11,type:14,label:1,typeName:".google.protobuf.SymbolVisibility"}],nestedType:[{name:"ExtensionRange",field:[{name:"sta\
rt",number:1,type:5,label:1},{name:"end",number:2,type:5,label:1},{name:"options",number:3,type:11,label:1,typeName:".google.protobuf.ExtensionRangeOptions"}]},
{name:"ReservedRange",field:[{name:"start",number:1,type:5,label:1},{name:"end",number:2,type:5,label:1}]}]},{name:"ExtensionRangeOptions",field:[{name:"uninter\
preted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"},{name:"declaration",number:2,type:11,label:3,typeName:".google.protob\
uf.ExtensionRangeOptions.Declaration",options:{retention:2}},{name:"features",number:50,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"verificat\
ion",number:3,type:14,label:1,typeName:".google.protobuf.ExtensionRangeOptions.VerificationState",defaultValue:"UNVERIFIED",options:{retention:2}}],nestedType:[
{name:"Declaration",field:[{name:"number",number:1,type:5,label:1},{name:"full_name",number:2,type:9,label:1},{name:"type",number:3,type:9,label:1},{name:"reser\
ved",number:5,type:8,label:1},{name:"repeated",number:6,type:8,label:1}]}],enumType:[{name:"VerificationState",value:[{name:"DECLARATION",number:0},{name:"UNVER\
IFIED",number:1}]}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:"FieldDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"\
number",number:3,type:5,label:1},{name:"label",number:4,type:14,label:1,typeName:".google.protobuf.FieldDescriptorProto.Label"},{name:"type",number:5,type:14,label:1,
typeName:".google.protobuf.FieldDescriptorProto.Type"},{name:"type_name",number:6,type:9,label:1},{name:"extendee",number:2,type:9,label:1},{name:"default_value",
number:7,type:9,label:1},{name:"oneof_index",number:9,type:5,label:1},{name:"json_name",number:10,type:9,label:1},{name:"options",number:8,type:11,label:1,typeName:"\
.google.protobuf.FieldOptions"},{name:"proto3_optional",number:17,type:8,label:1}],enumType:[{name:"Type",value:[{name:"TYPE_DOUBLE",number:1},{name:"TYPE_FLOAT",
number:2},{name:"TYPE_INT64",number:3},{name:"TYPE_UINT64",number:4},{name:"TYPE_INT32",number:5},{name:"TYPE_FIXED64",number:6},{name:"TYPE_FIXED32",number:7},
{name:"TYPE_BOOL",number:8},{name:"TYPE_STRING",number:9},{name:"TYPE_GROUP",number:10},{name:"TYPE_MESSAGE",number:11},{name:"TYPE_BYTES",number:12},{name:"TYP\
E_UINT32",number:13},{name:"TYPE_ENUM",number:14},{name:"TYPE_SFIXED32",number:15},{name:"TYPE_SFIXED64",number:16},{name:"TYPE_SINT32",number:17},{name:"TYPE_S\
INT64",number:18}]},{name:"Label",value:[{name:"LABEL_OPTIONAL",number:1},{name:"LABEL_REPEATED",number:3},{name:"LABEL_REQUIRED",number:2}]}]},{name:"OneofDesc\
riptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"options",number:2,type:11,label:1,typeName:".google.protobuf.OneofOptions"}]},{name:"EnumDescri\
ptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"value",number:2,type:11,label:3,typeName:".google.protobuf.EnumValueDescriptorProto"},{name:"opti\
ons",number:3,type:11,label:1,typeName:".google.protobuf.EnumOptions"},{name:"reserved_range",number:4,type:11,label:3,typeName:".google.protobuf.EnumDescriptor\
Proto.EnumReservedRange"},{name:"reserved_name",number:5,type:9,label:3},{name:"visibility",number:6,type:14,label:1,typeName:".google.protobuf.SymbolVisibility"}],
nestedType:[{name:"EnumReservedRange",field:[{name:"start",number:1,type:5,label:1},{name:"end",number:2,type:5,label:1}]}]},{name:"EnumValueDescriptorProto",field:[
{name:"name",number:1,type:9,label:1},{name:"number",number:2,type:5,label:1},{name:"options",number:3,type:11,label:1,typeName:".google.protobuf.EnumValueOptio\
ns"}]},{name:"ServiceDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"method",number:2,type:11,label:3,typeName:".google.protobuf.MethodDesc\
riptorProto"},{name:"options",number:3,type:11,label:1,typeName:".google.protobuf.ServiceOptions"}]},{name:"MethodDescriptorProto",field:[{name:"name",number:1,
type:9,label:1},{name:"input_type",number:2,type:9,label:1},{name:"output_type",number:3,type:9,label:1},{name:"options",number:4,type:11,label:1,typeName:".goo\
gle.protobuf.MethodOptions"},{name:"client_streaming",number:5,type:8,label:1,defaultValue:"false"},{name:"server_streaming",number:6,type:8,label:1,defaultValue:"\
false"}]},{name:"FileOptions",field:[{name:"java_package",number:1,type:9,label:1},{name:"java_outer_classname",number:8,type:9,label:1},{name:"java_multiple_fi\
les",number:10,type:8,label:1,defaultValue:"false",options:{}},{name:"java_generate_equals_and_hash",number:20,type:8,label:1,options:{deprecated:!0}},{name:"ja\
va_string_check_utf8",number:27,type:8,label:1,defaultValue:"false"},{name:"optimize_for",number:9,type:14,label:1,typeName:".google.protobuf.FileOptions.Optimi\
zeMode",defaultValue:"SPEED"},{name:"go_package",number:11,type:9,label:1},{name:"cc_generic_services",number:16,type:8,label:1,defaultValue:"false"},{name:"jav\
a_generic_services",number:17,type:8,label:1,defaultValue:"false"},{name:"py_generic_services",number:18,type:8,label:1,defaultValue:"false"},{name:"deprecated",
number:23,type:8,label:1,defaultValue:"false"},{name:"cc_enable_arenas",number:31,type:8,label:1,defaultValue:"true",options:{}},{name:"objc_class_prefix",number:36,
type:9,label:1},{name:"csharp_namespace",number:37,type:9,label:1},{name:"swift_prefix",number:39,type:9,label:1},{name:"php_class_prefix",number:40,type:9,label:1},
{name:"php_namespace",number:41,type:9,label:1},{name:"php_metadata_namespace",number:44,type:9,label:1},{name:"ruby_package",number:45,type:9,label:1},{name:"f\
eatures",number:50,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.Un\
interpretedOption"}],enumType:[{name:"OptimizeMode",value:[{name:"SPEED",number:1},{name:"CODE_SIZE",number:2},{name:"LITE_RUNTIME",number:3}]}],extensionRange:[
{start:990,end:999},{start:1e3,end:536870912}]},{name:"MessageOptions",field:[{name:"message_set_wire_format",number:1,type:8,label:1,defaultValue:"false"},{name:"\
no_standard_descriptor_accessor",number:2,type:8,label:1,defaultValue:"false"},{name:"deprecated",number:3,type:8,label:1,defaultValue:"false"},{name:"map_entry",
number:7,type:8,label:1},{name:"deprecated_legacy_json_field_conflicts",number:11,type:8,label:1,options:{deprecated:!0}},{name:"features",number:12,type:11,label:1,
typeName:".google.protobuf.FeatureSet"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],extensionRange:[
{start:990,end:999},{start:1e3,end:536870912}]},{name:"FieldOptions",field:[{name:"ctype",number:1,type:14,label:1,typeName:".google.protobuf.FieldOptions.CType",
defaultValue:"STRING"},{name:"packed",number:2,type:8,label:1},{name:"jstype",number:6,type:14,label:1,typeName:".google.protobuf.FieldOptions.JSType",defaultValue:"\
JS_NORMAL"},{name:"lazy",number:5,type:8,label:1,defaultValue:"false"},{name:"unverified_lazy",number:15,type:8,label:1,defaultValue:"false"},{name:"deprecated",
number:3,type:8,label:1,defaultValue:"false"},{name:"weak",number:10,type:8,label:1,defaultValue:"false",options:{deprecated:!0}},{name:"debug_redact",number:16,
type:8,label:1,defaultValue:"false"},{name:"retention",number:17,type:14,label:1,typeName:".google.protobuf.FieldOptions.OptionRetention"},{name:"targets",number:19,
type:14,label:3,typeName:".google.protobuf.FieldOptions.OptionTargetType"},{name:"edition_defaults",number:20,type:11,label:3,typeName:".google.protobuf.FieldOp\
tions.EditionDefault"},{name:"features",number:21,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"feature_support",number:22,type:11,label:1,typeName:"\
.google.protobuf.FieldOptions.FeatureSupport"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],nestedType:[
{name:"EditionDefault",field:[{name:"edition",number:3,type:14,label:1,typeName:".google.protobuf.Edition"},{name:"value",number:2,type:9,label:1}]},{name:"Feat\
ureSupport",field:[{name:"edition_introduced",number:1,type:14,label:1,typeName:".google.protobuf.Edition"},{name:"edition_deprecated",number:2,type:14,label:1,
typeName:".google.protobuf.Edition"},{name:"deprecation_warning",number:3,type:9,label:1},{name:"edition_removed",number:4,type:14,label:1,typeName:".google.pro\
tobuf.Edition"},{name:"removal_error",number:5,type:9,label:1}]}],enumType:[{name:"CType",value:[{name:"STRING",number:0},{name:"CORD",number:1},{name:"STRING_P\
IECE",number:2}]},{name:"JSType",value:[{name:"JS_NORMAL",number:0},{name:"JS_STRING",number:1},{name:"JS_NUMBER",number:2}]},{name:"OptionRetention",value:[{name:"\
RETENTION_UNKNOWN",number:0},{name:"RETENTION_RUNTIME",number:1},{name:"RETENTION_SOURCE",number:2}]},{name:"OptionTargetType",value:[{name:"TARGET_TYPE_UNKNOWN",
number:0},{name:"TARGET_TYPE_FILE",number:1},{name:"TARGET_TYPE_EXTENSION_RANGE",number:2},{name:"TARGET_TYPE_MESSAGE",number:3},{name:"TARGET_TYPE_FIELD",number:4},
{name:"TARGET_TYPE_ONEOF",number:5},{name:"TARGET_TYPE_ENUM",number:6},{name:"TARGET_TYPE_ENUM_ENTRY",number:7},{name:"TARGET_TYPE_SERVICE",number:8},{name:"TAR\
GET_TYPE_METHOD",number:9}]}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:"OneofOptions",field:[{name:"features",number:1,type:11,label:1,
typeName:".google.protobuf.FeatureSet"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],extensionRange:[
{start:990,end:999},{start:1e3,end:536870912}]},{name:"EnumOptions",field:[{name:"allow_alias",number:2,type:8,label:1},{name:"deprecated",number:3,type:8,label:1,
defaultValue:"false"},{name:"deprecated_legacy_json_field_conflicts",number:6,type:8,label:1,options:{deprecated:!0}},{name:"features",number:7,type:11,label:1,
typeName:".google.protobuf.FeatureSet"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],extensionRange:[
{start:990,end:999},{start:1e3,end:536870912}]},{name:"EnumValueOptions",field:[{name:"deprecated",number:1,type:8,label:1,defaultValue:"false"},{name:"features",
number:2,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"debug_redact",number:3,type:8,label:1,defaultValue:"false"},{name:"feature_support",number:4,
type:11,label:1,typeName:".google.protobuf.FieldOptions.FeatureSupport"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.Unin\
terpretedOption"}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:"ServiceOptions",field:[{name:"features",number:34,type:11,label:1,typeName:"\
.google.protobuf.FeatureSet"},{name:"deprecated",number:33,type:8,label:1,defaultValue:"false"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:"\
.google.protobuf.UninterpretedOption"}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:"MethodOptions",field:[{name:"deprecated",number:33,
type:8,label:1,defaultValue:"false"},{name:"idempotency_level",number:34,type:14,label:1,typeName:".google.protobuf.MethodOptions.IdempotencyLevel",defaultValue:"\
IDEMPOTENCY_UNKNOWN"},{name:"features",number:35,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"uninterpreted_option",number:999,type:11,label:3,
typeName:".google.protobuf.UninterpretedOption"}],enumType:[{name:"IdempotencyLevel",value:[{name:"IDEMPOTENCY_UNKNOWN",number:0},{name:"NO_SIDE_EFFECTS",number:1},
{name:"IDEMPOTENT",number:2}]}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:"UninterpretedOption",field:[{name:"name",number:2,type:11,
label:3,typeName:".google.protobuf.UninterpretedOption.NamePart"},{name:"identifier_value",number:3,type:9,label:1},{name:"positive_int_value",number:4,type:4,label:1},
{name:"negative_int_value",number:5,type:3,label:1},{name:"double_value",number:6,type:1,label:1},{name:"string_value",number:7,type:12,label:1},{name:"aggregat\
e_value",number:8,type:9,label:1}],nestedType:[{name:"NamePart",field:[{name:"name_part",number:1,type:9,label:2},{name:"is_extension",number:2,type:8,label:2}]}]},
{name:"FeatureSet",field:[{name:"field_presence",number:1,type:14,label:1,typeName:".google.protobuf.FeatureSet.FieldPresence",options:{retention:1,targets:[4,1],
editionDefaults:[{value:"EXPLICIT",edition:900},{value:"IMPLICIT",edition:999},{value:"EXPLICIT",edition:1e3}]}},{name:"enum_type",number:2,type:14,label:1,typeName:"\
.google.protobuf.FeatureSet.EnumType",options:{retention:1,targets:[6,1],editionDefaults:[{value:"CLOSED",edition:900},{value:"OPEN",edition:999}]}},{name:"repe\
ated_field_encoding",number:3,type:14,label:1,typeName:".google.protobuf.FeatureSet.RepeatedFieldEncoding",options:{retention:1,targets:[4,1],editionDefaults:[{
value:"EXPANDED",edition:900},{value:"PACKED",edition:999}]}},{name:"utf8_validation",number:4,type:14,label:1,typeName:".google.protobuf.FeatureSet.Utf8Validat\
ion",options:{retention:1,targets:[4,1],editionDefaults:[{value:"NONE",edition:900},{value:"VERIFY",edition:999}]}},{name:"message_encoding",number:5,type:14,label:1,
typeName:".google.protobuf.FeatureSet.MessageEncoding",options:{retention:1,targets:[4,1],editionDefaults:[{value:"LENGTH_PREFIXED",edition:900}]}},{name:"json_\
format",number:6,type:14,label:1,typeName:".google.protobuf.FeatureSet.JsonFormat",options:{retention:1,targets:[3,6,1],editionDefaults:[{value:"LEGACY_BEST_EFF\
ORT",edition:900},{value:"ALLOW",edition:999}]}},{name:"enforce_naming_style",number:7,type:14,label:1,typeName:".google.protobuf.FeatureSet.EnforceNamingStyle",
options:{retention:2,targets:[1,2,3,4,5,6,7,8,9],editionDefaults:[{value:"STYLE_LEGACY",edition:900},{value:"STYLE2024",edition:1001},{value:"STYLE2026",edition:1002}]}},
{name:"default_symbol_visibility",number:8,type:14,label:1,typeName:".google.protobuf.FeatureSet.VisibilityFeature.DefaultSymbolVisibility",options:{retention:2,
targets:[1],editionDefaults:[{value:"EXPORT_ALL",edition:900},{value:"EXPORT_TOP_LEVEL",edition:1001},{value:"STRICT",edition:1002}]}},{name:"enforce_proto_limi\
ts",number:9,type:14,label:1,typeName:".google.protobuf.FeatureSet.ProtoLimitsFeature.EnforceProtoLimits",options:{retention:2,targets:[6,3,4,5],editionDefaults:[
{value:"LEGACY_NO_EXPLICIT_LIMITS",edition:900},{value:"PROTO_LIMITS2026",edition:1002}]}}],nestedType:[{name:"VisibilityFeature",enumType:[{name:"DefaultSymbol\
Visibility",value:[{name:"DEFAULT_SYMBOL_VISIBILITY_UNKNOWN",number:0},{name:"EXPORT_ALL",number:1},{name:"EXPORT_TOP_LEVEL",number:2},{name:"LOCAL_ALL",number:3},
{name:"STRICT",number:4}]}]},{name:"ProtoLimitsFeature",enumType:[{name:"EnforceProtoLimits",value:[{name:"PROTO_LIMITS_UNKNOWN",number:0},{name:"LEGACY_NO_EXPL\
ICIT_LIMITS",number:1},{name:"PROTO_LIMITS2026",number:2}]}]}],enumType:[{name:"FieldPresence",value:[{name:"FIELD_PRESENCE_UNKNOWN",number:0},{name:"EXPLICIT",
number:1},{name:"IMPLICIT",number:2},{name:"LEGACY_REQUIRED",number:3}]},{name:"EnumType",value:[{name:"ENUM_TYPE_UNKNOWN",number:0},{name:"OPEN",number:1},{name:"\
CLOSED",number:2}]},{name:"RepeatedFieldEncoding",value:[{name:"REPEATED_FIELD_ENCODING_UNKNOWN",number:0},{name:"PACKED",number:1},{name:"EXPANDED",number:2}]},
{name:"Utf8Validation",value:[{name:"UTF8_VALIDATION_UNKNOWN",number:0},{name:"VERIFY",number:2},{name:"NONE",number:3}]},{name:"MessageEncoding",value:[{name:"\
MESSAGE_ENCODING_UNKNOWN",number:0},{name:"LENGTH_PREFIXED",number:1},{name:"DELIMITED",number:2}]},{name:"JsonFormat",value:[{name:"JSON_FORMAT_UNKNOWN",number:0},
{name:"ALLOW",number:1},{name:"LEGACY_BEST_EFFORT",number:2}]},{name:"EnforceNamingStyle",value:[{name:"ENFORCE_NAMING_STYLE_UNKNOWN",number:0},{name:"STYLE2024",
number:1},{name:"STYLE_LEGACY",number:2},{name:"STYLE2026",number:3}]}],extensionRange:[{start:1e3,end:9995},{start:9995,end:1e4},{start:1e4,end:10001}]},{name:"\
FeatureSetDefaults",field:[{name:"defaults",number:1,type:11,label:3,typeName:".google.protobuf.FeatureSetDefaults.FeatureSetEditionDefault"},{name:"minimum_edi\
tion",number:4,type:14,label:1,typeName:".google.protobuf.Edition"},{name:"maximum_edition",number:5,type:14,label:1,typeName:".google.protobuf.Edition"}],nestedType:[
{name:"FeatureSetEditionDefault",field:[{name:"edition",number:3,type:14,label:1,typeName:".google.protobuf.Edition"},{name:"overridable_features",number:4,type:11,
label:1,typeName:".google.protobuf.FeatureSet"},{name:"fixed_features",number:5,type:11,label:1,typeName:".google.protobuf.FeatureSet"}]}]},{name:"SourceCodeInf\
o",field:[{name:"location",number:1,type:11,label:3,typeName:".google.protobuf.SourceCodeInfo.Location"}],nestedType:[{name:"Location",field:[{name:"path",number:1,
type:5,label:3,options:{packed:!0}},{name:"span",number:2,type:5,label:3,options:{packed:!0}},{name:"leading_comments",number:3,type:9,label:1},{name:"trailing_\
comments",number:4,type:9,label:1},{name:"leading_detached_comments",number:6,type:9,label:3}]}],extensionRange:[{start:536e6,end:536000001}]},{name:"GeneratedC\
odeInfo",field:[{name:"annotation",number:1,type:11,label:3,typeName:".google.protobuf.GeneratedCodeInfo.Annotation"}],nestedType:[{name:"Annotation",field:[{name:"\
path",number:1,type:5,label:3,options:{packed:!0}},{name:"source_file",number:2,type:9,label:1},{name:"begin",number:3,type:5,label:1},{name:"end",number:4,type:5,
label:1},{name:"semantic",number:5,type:14,label:1,typeName:".google.protobuf.GeneratedCodeInfo.Annotation.Semantic"}],enumType:[{name:"Semantic",value:[{name:"\
NONE",number:0},{name:"SET",number:1},{name:"ALIAS",number:2}]}]}]}],enumType:[{name:"Edition",value:[{name:"EDITION_UNKNOWN",number:0},{name:"EDITION_LEGACY",number:900},
{name:"EDITION_PROTO2",number:998},{name:"EDITION_PROTO3",number:999},{name:"EDITION_2023",number:1e3},{name:"EDITION_2024",number:1001},{name:"EDITION_2026",number:1002},
{name:"EDITION_UNSTABLE",number:9999},{name:"EDITION_1_TEST_ONLY",number:1},{name:"EDITION_2_TEST_ONLY",number:2},{name:"EDITION_99997_TEST_ONLY",number:99997},
{name:"EDITION_99998_TEST_ONLY",number:99998},{name:"EDITION_99999_TEST_ONLY",number:99999},{name:"EDITION_MAX",number:2147483647}]},{name:"SymbolVisibility",value:[
{name:"VISIBILITY_UNSET",number:0},{name:"VISIBILITY_LOCAL",number:1},{name:"VISIBILITY_EXPORT",number:2}]}]});var ba=me(km,1);var Qi;(function(e){e[e.DECLARATION=0]="DECLARATION",e[e.UNVERIFIED=1]="UNVERIFIED"})(Qi||(Qi={}));var ji;(function(e){e[e.DOUBLE=1]="DOUBLE",e[e.FLOAT=2]="FLOAT",e[e.INT64=3]="INT64",e[e.UINT64=4]="UINT64",e[e.INT32=5]="INT32",e[e.FIXED64=6]="FIXED64",e[e.FIXED32=
7]="FIXED32",e[e.BOOL=8]="BOOL",e[e.STRING=9]="STRING",e[e.GROUP=10]="GROUP",e[e.MESSAGE=11]="MESSAGE",e[e.BYTES=12]="BYTES",e[e.UINT32=13]="UINT32",e[e.ENUM=14]=
"ENUM",e[e.SFIXED32=15]="SFIXED32",e[e.SFIXED64=16]="SFIXED64",e[e.SINT32=17]="SINT32",e[e.SINT64=18]="SINT64"})(ji||(ji={}));var qi;(function(e){e[e.OPTIONAL=1]="OPTIONAL",e[e.REPEATED=3]="REPEATED",e[e.REQUIRED=2]="REQUIRED"})(qi||(qi={}));var ea;(function(e){e[e.SPEED=1]="SPEED",e[e.CODE_SIZE=2]="CODE_SIZE",e[e.LITE_RUNTIME=3]="LITE_RUNTIME"})(ea||(ea={}));var ta;(function(e){e[e.STRING=0]="STRING",e[e.CORD=1]="CORD",e[e.STRING_PIECE=2]="STRING_PIECE"})(ta||(ta={}));var na;(function(e){e[e.JS_NORMAL=0]="JS_NORMAL",e[e.JS_STRING=1]="JS_STRING",e[e.JS_NUMBER=2]="JS_NUMBER"})(na||(na={}));var oa;(function(e){e[e.RETENTION_UNKNOWN=0]="RETENTION_UNKNOWN",e[e.RETENTION_RUNTIME=1]="RETENTION_RUNTIME",e[e.RETENTION_SOURCE=2]="RETENTION_SOURCE"})(oa||(oa=
{}));var ra;(function(e){e[e.TARGET_TYPE_UNKNOWN=0]="TARGET_TYPE_UNKNOWN",e[e.TARGET_TYPE_FILE=1]="TARGET_TYPE_FILE",e[e.TARGET_TYPE_EXTENSION_RANGE=2]="TARGET_TYPE_\
EXTENSION_RANGE",e[e.TARGET_TYPE_MESSAGE=3]="TARGET_TYPE_MESSAGE",e[e.TARGET_TYPE_FIELD=4]="TARGET_TYPE_FIELD",e[e.TARGET_TYPE_ONEOF=5]="TARGET_TYPE_ONEOF",e[e.
TARGET_TYPE_ENUM=6]="TARGET_TYPE_ENUM",e[e.TARGET_TYPE_ENUM_ENTRY=7]="TARGET_TYPE_ENUM_ENTRY",e[e.TARGET_TYPE_SERVICE=8]="TARGET_TYPE_SERVICE",e[e.TARGET_TYPE_METHOD=
9]="TARGET_TYPE_METHOD"})(ra||(ra={}));var _n;(function(e){e[e.IDEMPOTENCY_UNKNOWN=0]="IDEMPOTENCY_UNKNOWN",e[e.NO_SIDE_EFFECTS=1]="NO_SIDE_EFFECTS",e[e.IDEMPOTENT=2]="IDEMPOTENT"})(_n||(_n={}));var sa;(function(e){e[e.DEFAULT_SYMBOL_VISIBILITY_UNKNOWN=0]="DEFAULT_SYMBOL_VISIBILITY_UNKNOWN",e[e.EXPORT_ALL=1]="EXPORT_ALL",e[e.EXPORT_TOP_LEVEL=2]="EXPORT_\
TOP_LEVEL",e[e.LOCAL_ALL=3]="LOCAL_ALL",e[e.STRICT=4]="STRICT"})(sa||(sa={}));var ia;(function(e){e[e.PROTO_LIMITS_UNKNOWN=0]="PROTO_LIMITS_UNKNOWN",e[e.LEGACY_NO_EXPLICIT_LIMITS=1]="LEGACY_NO_EXPLICIT_LIMITS",e[e.PROTO_LIMITS2026=2]="PRO\
TO_LIMITS2026"})(ia||(ia={}));var aa;(function(e){e[e.FIELD_PRESENCE_UNKNOWN=0]="FIELD_PRESENCE_UNKNOWN",e[e.EXPLICIT=1]="EXPLICIT",e[e.IMPLICIT=2]="IMPLICIT",e[e.LEGACY_REQUIRED=3]="LEGACY_\
REQUIRED"})(aa||(aa={}));var ua;(function(e){e[e.ENUM_TYPE_UNKNOWN=0]="ENUM_TYPE_UNKNOWN",e[e.OPEN=1]="OPEN",e[e.CLOSED=2]="CLOSED"})(ua||(ua={}));var ca;(function(e){e[e.REPEATED_FIELD_ENCODING_UNKNOWN=0]="REPEATED_FIELD_ENCODING_UNKNOWN",e[e.PACKED=1]="PACKED",e[e.EXPANDED=2]="EXPANDED"})(ca||(ca={}));var la;(function(e){e[e.UTF8_VALIDATION_UNKNOWN=0]="UTF8_VALIDATION_UNKNOWN",e[e.VERIFY=2]="VERIFY",e[e.NONE=3]="NONE"})(la||(la={}));var ma;(function(e){e[e.MESSAGE_ENCODING_UNKNOWN=0]="MESSAGE_ENCODING_UNKNOWN",e[e.LENGTH_PREFIXED=1]="LENGTH_PREFIXED",e[e.DELIMITED=2]="DELIMITED"})(ma||(ma={}));var pa;(function(e){e[e.JSON_FORMAT_UNKNOWN=0]="JSON_FORMAT_UNKNOWN",e[e.ALLOW=1]="ALLOW",e[e.LEGACY_BEST_EFFORT=2]="LEGACY_BEST_EFFORT"})(pa||(pa={}));var fa;(function(e){e[e.ENFORCE_NAMING_STYLE_UNKNOWN=0]="ENFORCE_NAMING_STYLE_UNKNOWN",e[e.STYLE2024=1]="STYLE2024",e[e.STYLE_LEGACY=2]="STYLE_LEGACY",e[e.STYLE2026=
3]="STYLE2026"})(fa||(fa={}));var da;(function(e){e[e.NONE=0]="NONE",e[e.SET=1]="SET",e[e.ALIAS=2]="ALIAS"})(da||(da={}));var ga;(function(e){e[e.EDITION_UNKNOWN=0]="EDITION_UNKNOWN",e[e.EDITION_LEGACY=900]="EDITION_LEGACY",e[e.EDITION_PROTO2=998]="EDITION_PROTO2",e[e.EDITION_PROTO3=
999]="EDITION_PROTO3",e[e.EDITION_2023=1e3]="EDITION_2023",e[e.EDITION_2024=1001]="EDITION_2024",e[e.EDITION_2026=1002]="EDITION_2026",e[e.EDITION_UNSTABLE=9999]=
"EDITION_UNSTABLE",e[e.EDITION_1_TEST_ONLY=1]="EDITION_1_TEST_ONLY",e[e.EDITION_2_TEST_ONLY=2]="EDITION_2_TEST_ONLY",e[e.EDITION_99997_TEST_ONLY=99997]="EDITION\
_99997_TEST_ONLY",e[e.EDITION_99998_TEST_ONLY=99998]="EDITION_99998_TEST_ONLY",e[e.EDITION_99999_TEST_ONLY=99999]="EDITION_99999_TEST_ONLY",e[e.EDITION_MAX=2147483647]=
"EDITION_MAX"})(ga||(ga={}));var ha;(function(e){e[e.VISIBILITY_UNSET=0]="VISIBILITY_UNSET",e[e.VISIBILITY_LOCAL=1]="VISIBILITY_LOCAL",e[e.VISIBILITY_EXPORT=2]="VISIBILITY_EXPORT"})(ha||(ha=
{}));function mr(e){return Object.assign(Object.assign({readUnknownFields:!0,recursionLimit:100},e),{depth:0})}function Ce(e,t,n){let o=D(e);return pr(e).read(o,new ge(
t),mr(n),t.byteLength),o}var ya=new WeakMap;function pr(e){let t=ya.get(e);return t===void 0&&(t=Cm(e)),t}function Cm(e){let t=String(e),n=new Map,o={read:Om(t,n),readGroup:Lm(t,n)};ya.
set(e,o);for(let r of e.fields)n.set(r.number,Sa(r));return o}function Om(e,t){return(n,o,r,s)=>{var i;if(++r.depth>r.recursionLimit)throw new Error(`cannot dec\
ode ${e} from binary: maximum recursion depth of ${r.recursionLimit} reached`);let a=o.pos+s,u=(i=n.$unknown)!==null&&i!==void 0?i:[];for(;o.pos<a;){let[l,m]=o.
tag(),f=t.get(l);if(f===void 0){let h=o.skip(m,l,r.recursionLimit-r.depth);r.readUnknownFields&&u.push({no:l,wireType:m,data:h});continue}f(n,o,r,m)}u.length>0&&
(n.$unknown=u),r.depth--}}function Lm(e,t){return(n,o,r,s)=>{var i;if(++r.depth>r.recursionLimit)throw new Error(`cannot decode ${e} from binary: maximum recurs\
ion depth of ${r.recursionLimit} reached`);let a,u,l=(i=n.$unknown)!==null&&i!==void 0?i:[];for(;o.pos<o.len&&([a,u]=o.tag(),u!=B.EndGroup);){let m=t.get(a);if(m===
void 0){let f=o.skip(u,a,r.recursionLimit-r.depth);r.readUnknownFields&&l.push({no:a,wireType:u,data:f});continue}m(n,o,r,u)}if(u!=B.EndGroup||a!==s)throw new Error(
"invalid end group tag");l.length>0&&(n.$unknown=l),r.depth--}}function va(e,t,n,o,r){Sa(n)(e[z],t,r,o)}function Sa(e){switch(e.fieldKind){case"scalar":return Gm(
e);case"enum":return Vm(e);case"message":return Um(e);case"list":return Bm(e);case"map":return Fm(e)}}function Gm(e){let t=An(e.scalar,e.utf8Validation,e.longAsString),
n=e.localName;if(e.oneof){let o=e.oneof.localName;return(r,s)=>{r[o]={case:n,value:t(s)}}}return(o,r)=>{o[n]=t(r)}}function Vm(e){var t;let n=e.localName,o=(t=e.
oneof)===null||t===void 0?void 0:t.localName;if(e.enum.open)return o!==void 0?(i,a)=>{i[o]={case:n,value:a.int32()}}:(i,a)=>{i[n]=a.int32()};let r=e.enum.values,
s=e.number;return(i,a,u,l)=>{var m;let f=a.int32();if(r.some(h=>h.number===f))o!==void 0?i[o]={case:n,value:f}:i[n]=f;else if(u.readUnknownFields){let h=[];ei(f,
h);let p=(m=i.$unknown)!==null&&m!==void 0?m:[];p.push({no:s,wireType:l,data:new Uint8Array(h)}),i.$unknown=p}}}function Um(e){let t=e.localName,{toMessage:n,toLocal:o}=re(
e),r=Ea(e);if(e.oneof){let s=e.oneof.localName;return(i,a,u)=>{let l=i[s],m=n(l.case===t?l.value:void 0);r(m,a,u),i[s]={case:t,value:o(m)}}}return(s,i,a)=>{let u=n(
s[t]);r(u,i,a),s[t]=o(u)}}function Ea(e){let t=pr(e.message);if(e.delimitedEncoding){let n=e.number;return(o,r,s)=>t.readGroup(o,r,s,n)}return(n,o,r)=>t.read(n,
o,r,o.uint32())}function Bm(e){let t=e.localName;if(e.listKind=="message"){let{toMessage:i,toLocal:a}=re(e),u=Ea(e);return(l,m,f)=>{let h=i(void 0);u(h,m,f),l[t].
push(a(h))}}let n=e.listKind=="enum"?g.INT32:e.scalar,o=e.listKind=="scalar"?e.longAsString:!1,r=An(n,e.utf8Validation,o),s=n!=g.STRING&&n!=g.BYTES;return(i,a,u,l)=>{
let m=i[t];if(l==B.LengthDelimited&&s){let f=a.uint32()+a.pos;for(;a.pos<f;)m.push(r(a))}else m.push(r(a))}}function Fm(e){let t=e.localName,n=An(e.mapKey,e.utf8Validation,
!1),o=ne(e.mapKey,!1),r,s;switch(e.mapKind){case"scalar":{let i=e.scalar,a=An(i,e.utf8Validation,!1);if(r=u=>a(u),i==g.BYTES)s=()=>new Uint8Array(0);else{let u=ne(
i,!1);s=()=>u}break}case"enum":{let i=e.enum.values[0].number;r=a=>a.int32(),s=()=>i;break}case"message":{let{toMessage:i,toLocal:a}=re(e),u=pr(e.message).read;
r=(l,m,f)=>{let h=i(f);return u(h,l,m,l.uint32()),a(h)},s=()=>a(i(void 0));break}}return(i,a,u)=>{let l=i[t],m,f,h=a.uint32(),p=a.pos+h;for(;a.pos<p;){let[d,b]=a.
tag();switch(d){case 1:m=n(a);break;case 2:f=r(a,u,f);break;default:a.skip(b,d,u.recursionLimit-u.depth)}}m===void 0&&(m=o),f===void 0&&(f=s()),ee(l,m,f)}}function An(e,t,n){
switch(e){case g.STRING:return o=>o.string(t);case g.BOOL:return o=>o.bool();case g.DOUBLE:return o=>o.double();case g.FLOAT:return o=>o.float();case g.INT32:return o=>o.
int32();case g.INT64:return n?o=>String(o.int64()):o=>o.int64();case g.UINT64:return n?o=>String(o.uint64()):o=>o.uint64();case g.FIXED64:return n?o=>String(o.fixed64()):
o=>o.fixed64();case g.BYTES:return o=>o.bytes();case g.FIXED32:return o=>o.fixed32();case g.SFIXED32:return o=>o.sfixed32();case g.SFIXED64:return n?o=>String(o.
sfixed64()):o=>o.sfixed64();case g.SINT64:return n?o=>String(o.sint64()):o=>o.sint64();case g.UINT32:return o=>o.uint32();case g.SINT32:return o=>o.sint32()}}function be(e,t){var n;let o=Ce(ba,st(e));return o.messageType.forEach(Vt),o.dependency=(n=t?.map(s=>s.proto.name))!==null&&n!==void 0?n:[],In(o,s=>t?.find(i=>i.
proto.name===s)).getFile(o.name)}var Pm=be("Chlnb29nbGUvcHJvdG9idWYvYW55LnByb3RvEg9nb29nbGUucHJvdG9idWYiJgoDQW55EhAKCHR5cGVfdXJsGAEgASgJEg0KBXZhbHVlGAIgASgMQnYKE2NvbS5nb29nbGUucHJvdG9idWZCCEFue\
VByb3RvUAFaLGdvb2dsZS5nb2xhbmcub3JnL3Byb3RvYnVmL3R5cGVzL2tub3duL2FueXBiogIDR1BCqgIeR29vZ2xlLlByb3RvYnVmLldlbGxLbm93blR5cGVzYgZwcm90bzM"),wa=me(Pm,0);var Dm=2,Wm=3,xa={writeUnknownFields:!0};function Xm(e){return e?Object.assign(Object.assign({},xa),e):xa}function Ft(e,t,n){let o=new ot;return fr(e)(o,Xm(n),t),
o.finish()}var Ia=new WeakMap;function fr(e){let t=Ia.get(e);return t===void 0&&(t=Zm(e)),t}function Zm(e){let t=e.typeName,n=e.fields.concat().sort((i,a)=>i.number-
a.number),o=n[0],r=[],s=(i,a,u)=>{if(u.$typeName!==t&&o!==void 0)throw new O(o,`cannot use ${o} with message ${u.$typeName}`,"ForeignFieldError");for(let m=0;m<
r.length;m++)r[m](i,a,u);let l=u.$unknown;if(l!==void 0&&a.writeUnknownFields)for(let m=0;m<l.length;m++){let{no:f,wireType:h,data:p}=l[m];i.tag(f,h).raw(p)}};Ia.
set(e,s);for(let i of n)r.push(Na(i));return s}function Na(e){switch(e.fieldKind){case"message":case"scalar":case"enum":return $m(e);case"list":return Ym(e);case"\
map":return zm(e)}}function $m(e){let t=Km(e),n=e.localName;if(e.oneof){let o=e.oneof.localName;return(r,s,i)=>{let a=i[o];a.case===n&&t(r,s,a.value)}}if(e.presence!=
Dm){let o=e.presence==Wm?`cannot encode ${e} to binary: required field not set`:void 0;return(r,s,i)=>{let a=i[n];if(a!==void 0&&Object.prototype.hasOwnProperty.
call(i,n))t(r,s,a);else if(o!==void 0)throw new Error(o)}}if(e.fieldKind=="enum"){let o=e.enum.values[0].number;return(r,s,i)=>{let a=i[n];a!==o&&t(r,s,a)}}switch(e.
scalar){case g.BOOL:return(o,r,s)=>{let i=s[n];i!==!1&&t(o,r,i)};case g.STRING:return(o,r,s)=>{let i=s[n];i!==""&&t(o,r,i)};case g.BYTES:return(o,r,s)=>{let i=s[n];
(!(i instanceof Uint8Array)||i.byteLength>0)&&t(o,r,i)};case g.DOUBLE:case g.FLOAT:return(o,r,s)=>{let i=s[n];Object.is(i,0)||t(o,r,i)};default:return(o,r,s)=>{
let i=s[n];i!=0&&t(o,r,i)}}}function Km(e){switch(e.fieldKind){case"message":{let{toMessage:t}=re(e),n=Aa(e);return(o,r,s)=>{n(o,r,t(s))}}case"scalar":case"enum":{
let t=e.fieldKind=="enum"?g.INT32:e.scalar,n=e.number,o=Rn(t),r=Tn(t,e.parent.typeName,e.name);return(s,i,a)=>{s.tag(n,o),r(s,a)}}}}function Ym(e){let t=e.localName,
n=e.number;switch(e.listKind){case"message":{let{toMessage:o}=re(e),r=Aa(e);return(s,i,a)=>{let u=a[t];for(let l=0;l<u.length;l++)r(s,i,o(u[l]))}}case"scalar":case"\
enum":{let o=e.listKind=="enum"?g.INT32:e.scalar,r=Tn(o,e.parent.typeName,e.name);if(e.packed)return(i,a,u)=>{let l=u[t];if(l.length!=0){i.tag(n,B.LengthDelimited).
fork();for(let m=0;m<l.length;m++)r(i,l[m]);i.join()}};let s=Rn(o);return(i,a,u)=>{let l=u[t];for(let m=0;m<l.length;m++)i.tag(n,s),r(i,l[m])}}}}function zm(e){
let t=e.localName,n=e.number,o=Jm(e);if(e.mapKind=="message"){let{toMessage:a}=re(e),u=fr(e.message);return(l,m,f)=>{let h=f[t],p=Object.keys(h);for(let d=0;d<p.
length;d++){let b=p[d];l.tag(n,B.LengthDelimited).fork(),o(l,b),l.tag(2,B.LengthDelimited).fork(),u(l,m,a(h[b])),l.join(),l.join()}}}let r=e.mapKind=="enum"?g.INT32:
e.scalar,s=Rn(r),i=Tn(r,e.parent.typeName,e.name);return(a,u,l)=>{let m=l[t],f=Object.keys(m);for(let h=0;h<f.length;h++){let p=f[h];a.tag(n,B.LengthDelimited).
fork(),o(a,p),a.tag(2,s),i(a,m[p]),a.join()}}}function Jm(e){let t=Rn(e.mapKey),n=Tn(e.mapKey,e.parent.typeName,e.name),o=Hm(e.mapKey);return(r,s)=>{r.tag(1,t),
n(r,o(s))}}function Hm(e){switch(e){case g.STRING:return t=>t;case g.BOOL:return t=>t==="true"?!0:t==="false"?!1:t;case g.UINT64:case g.FIXED64:return t=>{try{return C.
uParse(t)}catch{return t}};case g.INT64:case g.SFIXED64:case g.SINT64:return t=>{try{return C.parse(t)}catch{return t}};default:return t=>{let n=Number.parseInt(
t);return Number.isFinite(n)?n:t}}}function Tn(e,t,n){let o=Qm(e);return(r,s)=>{try{o(r,s)}catch(i){throw i instanceof Error?new Error(`cannot encode field ${t}\
.${n} to binary: ${i.message}`):i}}}function Qm(e){switch(e){case g.STRING:return(t,n)=>t.string(n);case g.BOOL:return(t,n)=>t.bool(n);case g.DOUBLE:return(t,n)=>t.
double(n);case g.FLOAT:return(t,n)=>t.float(n);case g.INT32:return(t,n)=>t.int32(n);case g.INT64:return(t,n)=>t.int64(n);case g.UINT64:return(t,n)=>t.uint64(n);case g.
FIXED64:return(t,n)=>t.fixed64(n);case g.BYTES:return(t,n)=>t.bytes(n);case g.FIXED32:return(t,n)=>t.fixed32(n);case g.SFIXED32:return(t,n)=>t.sfixed32(n);case g.
SFIXED64:return(t,n)=>t.sfixed64(n);case g.SINT64:return(t,n)=>t.sint64(n);case g.UINT32:return(t,n)=>t.uint32(n);case g.SINT32:return(t,n)=>t.sint32(n)}}function _a(e,t,n,o){
Na(o)(e,t,n[z])}function Aa(e){let t=e.number,n=fr(e.message);return e.delimitedEncoding?(o,r,s)=>{o.tag(t,B.StartGroup),n(o,r,s),o.tag(t,B.EndGroup)}:(o,r,s)=>{
o.tag(t,B.LengthDelimited).fork(),n(o,r,s),o.join()}}function Rn(e){switch(e){case g.BYTES:case g.STRING:return B.LengthDelimited;case g.DOUBLE:case g.FIXED64:case g.
SFIXED64:return B.Bit64;case g.FIXED32:case g.SFIXED32:case g.FLOAT:return B.Bit32;default:return B.Varint}}function Ta(e,t,n){let o=!1;return n||(n=D(wa),o=!0),n.value=Ft(e,t),n.typeUrl=ep(t.$typeName),o?n:void 0}function qm(e,t){if(e.typeUrl==="")return!1;let n=typeof t==
"string"?t:t.typeName,o=Ma(e.typeUrl);return n===o}function Ra(e,t){if(e.typeUrl==="")return;let n=t.kind=="message"?t:t.getMessage(Ma(e.typeUrl));if(!(!n||!qm(
e,n)))return Ce(n,e.value)}function ep(e){return`type.googleapis.com/${e}`}function Ma(e){let t=e.lastIndexOf("/"),n=t>=0?e.substring(t+1):e;if(!n.length)throw new Error(`invalid type url\
: ${e}`);return n}var dr=be("Chxnb29nbGUvcHJvdG9idWYvc3RydWN0LnByb3RvEg9nb29nbGUucHJvdG9idWYihAEKBlN0cnVjdBIzCgZmaWVsZHMYASADKAsyIy5nb29nbGUucHJvdG9idWYuU3RydWN0LkZpZWxkc0VudHJ5G\
kUKC0ZpZWxkc0VudHJ5EgsKA2tleRgBIAEoCRIlCgV2YWx1ZRgCIAEoCzIWLmdvb2dsZS5wcm90b2J1Zi5WYWx1ZToCOAEi6gEKBVZhbHVlEjAKCm51bGxfdmFsdWUYASABKA4yGi5nb29nbGUucHJvdG9idWYuT\
nVsbFZhbHVlSAASFgoMbnVtYmVyX3ZhbHVlGAIgASgBSAASFgoMc3RyaW5nX3ZhbHVlGAMgASgJSAASFAoKYm9vbF92YWx1ZRgEIAEoCEgAEi8KDHN0cnVjdF92YWx1ZRgFIAEoCzIXLmdvb2dsZS5wcm90b2J1Z\
i5TdHJ1Y3RIABIwCgpsaXN0X3ZhbHVlGAYgASgLMhouZ29vZ2xlLnByb3RvYnVmLkxpc3RWYWx1ZUgAQgYKBGtpbmQiMwoJTGlzdFZhbHVlEiYKBnZhbHVlcxgBIAMoCzIWLmdvb2dsZS5wcm90b2J1Zi5WYWx1Z\
SobCglOdWxsVmFsdWUSDgoKTlVMTF9WQUxVRRAAQn8KE2NvbS5nb29nbGUucHJvdG9idWZCC1N0cnVjdFByb3RvUAFaL2dvb2dsZS5nb2xhbmcub3JnL3Byb3RvYnVmL3R5cGVzL2tub3duL3N0cnVjdHBi+AEBo\
gIDR1BCqgIeR29vZ2xlLlByb3RvYnVmLldlbGxLbm93blR5cGVzYgZwcm90bzM"),ka=me(dr,0),gr=me(dr,1),Ca=me(dr,2),Mn;(function(e){e[e.NULL_VALUE=0]="NULL_VALUE"})(Mn||(Mn={}));function Oa(e,t,n){Ga(t,e);let o=tp(e.$unknown,t),[r,s,i]=at(t),a=mr(n);for(let u of o)va(r,new ge(u.data),s,u.wireType,a);return i()}function La(e,t,n){var o;Ga(
t,e);let r=((o=e.$unknown)!==null&&o!==void 0?o:[]).filter(l=>l.no!==t.number),[s,i]=at(t,n),a=new ot;_a(a,{writeUnknownFields:!0},s,i);let u=new ge(a.finish());
for(;u.pos<u.len;){let[l,m]=u.tag(),f=u.skip(m,l);r.push({no:l,wireType:m,data:f})}e.$unknown=r}function tp(e,t){if(e===void 0)return[];if(t.fieldKind==="enum"||t.fieldKind==="scalar"){for(let n=e.length-1;n>=0;--n)if(e[n].no==t.number)return[e[n]];return[]}
return e.filter(n=>n.no===t.number)}function at(e,t){let n=e.typeName,o=Object.assign(Object.assign({},e),{kind:"field",parent:e.extendee,localName:n}),r=Object.
assign(Object.assign({},e.extendee),{fields:[o],members:[o],oneofs:[]}),s=D(r,t!==void 0?{[n]:t}:void 0);return[Oi(r,s),o,()=>{let i=s[n];if(i===void 0){let a=e.
message;return le(a)?ne(a.fields[0].scalar,a.fields[0].longAsString):D(a)}return i}]}function Ga(e,t){if(e.extendee.typeName!=t.$typeName)throw new Error(`exten\
sion ${e.typeName} can only be applied to message ${e.extendee.typeName}`)}var kn=Date.parse("0001-01-01T00:00:00Z"),Cn=Date.parse("9999-12-31T23:59:59Z"),On=-315576e6,Ln=315576e6;var np=3,op=2,Va={alwaysEmitImplicit:!1,enumAsInteger:!1,useProtoFieldName:!1};function rp(e){return e?Object.assign(Object.assign({},Va),e):Va}function sp(e,t,n){
return Gn(e)(rp(n),t)}function Vn(e,t,n){var o;let r=sp(e,t,n);return JSON.stringify(r,null,(o=n?.prettySpaces)!==null&&o!==void 0?o:0)}var hr=new WeakMap;function Gn(e){let t=hr.get(e);return t===void 0&&(t=ip(e)),t}function ip(e){let t=e.typeName,n=up(e);if(n!==void 0){let a=e.fields[0],u=(l,m)=>{
if(m.$typeName!==t&&a!==void 0)throw new O(a,`cannot use ${a} with message ${m.$typeName}`,"ForeignFieldError");return n(l,m)};return hr.set(e,u),u}let o=e.fields.
concat().sort((a,u)=>a.number-u.number),r=o[0],s=[],i=(a,u)=>{if(u.$typeName!==t&&r!==void 0)throw new O(r,`cannot use ${r} with message ${u.$typeName}`,"Foreig\
nFieldError");let l={};for(let m=0;m<s.length;m++)s[m](a,u,l);return a.registry&&dp(l,a,a.registry,u,e),l};hr.set(e,i);for(let a of o){let u=cp(a);s.push(a.jsonName===
"__proto__"||a.name==="__proto__"?ap(u):u)}return i}function ap(e){return(t,n,o)=>{let r=Object.create(null);e(t,n,r);for(let s of Object.keys(r))ee(o,s,r[s])}}
function up(e){if(e.typeName.startsWith("google.protobuf."))switch(e.typeName){case"google.protobuf.Any":return(t,n)=>gp(n,t);case"google.protobuf.Timestamp":return(t,n)=>yp(
n);case"google.protobuf.Duration":return(t,n)=>hp(n);case"google.protobuf.FieldMask":return(t,n)=>bp(n);case"google.protobuf.Struct":return(t,n)=>Da(n);case"goo\
gle.protobuf.Value":return(t,n)=>vr(n);case"google.protobuf.ListValue":return(t,n)=>Wa(n);default:if(le(e)){let t=e.fields[0],n=t.localName,o=ne(t.scalar,!1),r=Un(
t);return(s,i)=>{let a=i[n];return r(s,a===void 0?o:a)}}return}}function cp(e){switch(e.fieldKind){case"scalar":case"enum":case"message":return lp(e);case"list":case"\
map":{let t=e.fieldKind=="list"?Fa(e):Pa(e),n=e.name,o=e.jsonName,r=e.localName;return(s,i,a)=>{let u=t(s,i[r]);u!==void 0&&(a[s.useProtoFieldName?n:o]=u)}}}}function lp(e){
let t=Ba(e),n=e.name,o=e.jsonName,r=e.localName;if(e.oneof){let s=e.oneof.localName;return(i,a,u)=>{let l=a[s];l.case===r&&(u[i.useProtoFieldName?n:o]=t(i,l.value))}}
if(e.presence!=op){let s=e.presence==np?`cannot encode ${e} to JSON: required field not set`:void 0;return(i,a,u)=>{let l=a[r];if(l!==void 0&&Object.prototype.hasOwnProperty.
call(a,r))u[i.useProtoFieldName?n:o]=t(i,l);else if(s!==void 0)throw new Error(s)}}if(e.fieldKind=="enum"){let s=e.enum.values[0].number;return(i,a,u)=>{let l=a[r];
(l!==s||i.alwaysEmitImplicit)&&(u[i.useProtoFieldName?n:o]=t(i,l))}}switch(e.scalar){case g.BOOL:return(s,i,a)=>{let u=i[r];(u!==!1||s.alwaysEmitImplicit)&&(a[s.
useProtoFieldName?n:o]=t(s,u))};case g.STRING:return(s,i,a)=>{let u=i[r];(u!==""||s.alwaysEmitImplicit)&&(a[s.useProtoFieldName?n:o]=t(s,u))};case g.BYTES:return(s,i,a)=>{
let u=i[r];(!(u instanceof Uint8Array)||u.byteLength>0||s.alwaysEmitImplicit)&&(a[s.useProtoFieldName?n:o]=t(s,u))};case g.DOUBLE:case g.FLOAT:return(s,i,a)=>{let u=i[r];
(!Object.is(u,0)||s.alwaysEmitImplicit)&&(a[s.useProtoFieldName?n:o]=t(s,u))};default:return(s,i,a)=>{let u=i[r];(u!=0||s.alwaysEmitImplicit)&&(a[s.useProtoFieldName?
n:o]=t(s,u))}}}function mp(e){switch(e.fieldKind){case"scalar":case"enum":case"message":return Ba(e);case"list":return Fa(e);case"map":return Pa(e)}}function Ba(e){
switch(e.fieldKind){case"scalar":return Un(e);case"enum":return yr(e);case"message":return br(e)}}function br(e){let{toMessage:t}=re(e),n=Gn(e.message);return(o,r)=>n(
o,t(r))}function Fa(e){let t=pp(e);return(n,o)=>{let r=o;if(r.length==0&&!n.alwaysEmitImplicit)return;let s=[];for(let i=0;i<r.length;i++)s.push(t(n,r[i]));return s}}
function pp(e){switch(e.listKind){case"scalar":return Un(e);case"enum":return yr(e);case"message":return br(e)}}function Pa(e){let t=fp(e);return(n,o)=>{let r=o,
s=Object.keys(r);if(s.length==0&&!n.alwaysEmitImplicit)return;let i={};for(let a=0;a<s.length;a++){let u=s[a];ee(i,u,t(n,r[u]))}return i}}function fp(e){switch(e.
mapKind){case"scalar":return Un(e);case"enum":return yr(e);case"message":return br(e)}}function yr(e){let t=e.enum;return t.typeName=="google.protobuf.NullValue"?
(n,o)=>{if(typeof o!="number")throw Ua(t,o);return null}:(n,o)=>{var r,s;if(typeof o!="number")throw Ua(t,o);return n.enumAsInteger?o:(s=(r=t.value[o])===null||
r===void 0?void 0:r.jsonName)!==null&&s!==void 0?s:o}}function Ua(e,t){return new Error(`cannot encode ${e} to JSON: expected number, got ${K(t)}`)}function Un(e){
switch(e.scalar){case g.INT32:case g.SFIXED32:case g.SINT32:case g.FIXED32:case g.UINT32:return(t,n)=>{if(typeof n!="number")throw ut(e,n);return n};case g.FLOAT:case g.
DOUBLE:return(t,n)=>{if(typeof n!="number")throw ut(e,n);return Number.isNaN(n)?"NaN":n===Number.POSITIVE_INFINITY?"Infinity":n===Number.NEGATIVE_INFINITY?"-Inf\
inity":n};case g.STRING:return(t,n)=>{if(typeof n!="string")throw ut(e,n);return n};case g.BOOL:return(t,n)=>{if(typeof n!="boolean")throw ut(e,n);return n};case g.
UINT64:case g.FIXED64:case g.INT64:case g.SFIXED64:case g.SINT64:return(t,n)=>{if(typeof n=="bigint"||typeof n=="string"||typeof n=="number"&&Number.isInteger(n))
return n.toString();throw ut(e,n)};case g.BYTES:return(t,n)=>{if(n instanceof Uint8Array)return Gt(n);throw ut(e,n)}}}function ut(e,t){var n;return new Error(`c\
annot encode ${e} to JSON: ${(n=hn(e,t))===null||n===void 0?void 0:n.message}`)}function dp(e,t,n,o,r){let s=o.$unknown;if(s===void 0)return;let i=new Set;for(let a=0;a<
s.length;a++){let{no:u}=s[a];if(!i.has(u)){i.add(u);let l=n.getExtensionFor(r,u);if(!l)continue;let m=Oa(o,l),[f,h]=at(l,m),p=f[z],d=mp(h)(t,p[h.localName]);d!==
void 0&&(e[l.jsonName]=d)}}}function gp(e,t){if(e.typeUrl==="")return{};let{registry:n}=t,o,r;if(n&&(o=Ra(e,n),o&&(r=n.getMessage(o.$typeName))),!r||!o)throw new Error(
`cannot encode message ${e.$typeName} to JSON: "${e.typeUrl}" is not in the type registry`);let s=dn(r)?{value:Gn(r)(t,o)}:Gn(r)(t,o);return s["@type"]=e.typeUrl,
s}function hp(e){let t=Number(e.seconds),n=e.nanos;if(t>Ln||t<On)throw new Error(`cannot encode message ${e.$typeName} to JSON: value out of range`);if(t>0&&n<0||
t<0&&n>0)throw new Error(`cannot encode message ${e.$typeName} to JSON: nanos sign must match seconds sign`);let o=e.seconds.toString();if(n!==0){let r=Math.abs(
n).toString();r="0".repeat(9-r.length)+r,r.substring(3)==="000000"?r=r.substring(0,3):r.substring(6)==="000"&&(r=r.substring(0,6)),o+="."+r,n<0&&t==0&&(o="-"+o)}
return o+"s"}function bp(e){return e.paths.map(t=>{if(wn(Me(t))!==t)throw new Error(`cannot encode message ${e.$typeName} to JSON: lowerCamelCase of path name "${t}\
" is irreversible`);return Me(t)}).join(",")}function Da(e){let t={},n=Object.keys(e.fields);for(let o=0;o<n.length;o++){let r=n[o];ee(t,r,vr(e.fields[r]))}return t}
function vr(e){switch(e.kind.case){case"nullValue":return null;case"numberValue":if(!Number.isFinite(e.kind.value))throw new Error(`${e.$typeName} cannot be NaN\
 or Infinity`);return e.kind.value;case"boolValue":return e.kind.value;case"stringValue":return e.kind.value;case"structValue":return Da(e.kind.value);case"list\
Value":return Wa(e.kind.value);default:throw new Error(`${e.$typeName} must have a value`)}}function Wa(e){return e.values.map(vr)}function yp(e){let t=Number(e.
seconds)*1e3;if(t<kn||t>Cn)throw new Error(`cannot encode message ${e.$typeName} to JSON: must be from 0001-01-01T00:00:00Z to 9999-12-31T23:59:59Z inclusive`);
if(e.nanos<0)throw new Error(`cannot encode message ${e.$typeName} to JSON: nanos must not be negative`);if(e.nanos>999999999)throw new Error(`cannot encode mes\
sage ${e.$typeName} to JSON: nanos must not be greater than 999999999`);let n="Z";if(e.nanos>0){let o=(e.nanos+1e9).toString().substring(1);o.substring(3)==="00\
0000"?n="."+o.substring(0,3)+"Z":o.substring(6)==="000"?n="."+o.substring(0,6)+"Z":n="."+o+"Z"}return new Date(t).toISOString().replace(".000Z",n)}var vp=2;function Sp(e){return Object.assign(Object.assign({ignoreUnknownFields:!1,recursionLimit:100},e),{depth:0})}function Za(e,t,n){return Er(e,kp(t,e.typeName),
n)}function Er(e,t,n){let o=D(e);return Ep(e,o,t,n),o}function Ep(e,t,n,o){try{ct(e)(t,n,Sp(o))}catch(r){throw Si(r)?new Error(`cannot decode ${r.field()} from JSON: ${r.message}`,{cause:r}):r}}var Sr=new WeakMap;function ct(e){let t=Sr.get(e);return t===void 0&&(t=wp(e)),t}function wp(e){let t=String(e),n=xp(e);if(n!==void 0){let i=(a,u,l)=>{if(++l.depth>
l.recursionLimit)throw new Error(`cannot decode ${t} from JSON: maximum recursion depth of ${l.recursionLimit} reached`);n(a,u,l),l.depth--};return Sr.set(e,i),
i}let o=e.typeName,r=new Map,s=(i,a,u)=>{var l;if(++u.depth>u.recursionLimit)throw new Error(`cannot decode ${t} from JSON: maximum recursion depth of ${u.recursionLimit}\
 reached`);if(a==null||Array.isArray(a)||typeof a!="object")throw new Error(`cannot decode ${t} from JSON: ${K(a)}`);let m=new Map,f=new Set,h=Object.keys(a);for(let p=0;p<
h.length;p++){let d=h[p],b=a[d],y=r.get(d);if(y!==void 0){let S=y.field;if(f.has(S))throw new O(S,"set multiple times");if(f.add(S),y.oneofScalarNullSkip&&b===null)
continue;if(y.oneof){let v=m.get(y.oneof);if(v!==void 0)throw new O(y.oneof,`oneof set multiple times by ${v.name} and ${S.name}`);m.set(y.oneof,S)}y.read(i,b,u)}else{
let S=d.startsWith("[")&&d.endsWith("]")?(l=u.registry)===null||l===void 0?void 0:l.getExtension(d.substring(1,d.length-1)):void 0;if(S?.extendee.typeName==o){let[
v,E,I]=at(S);Xa(E)(v[z],b,u),La(i,S,I())}if(S===void 0&&!u.ignoreUnknownFields)throw new Error(`cannot decode ${t} from JSON: key "${d}" is unknown`)}}u.depth--};
Sr.set(e,s);for(let i of e.fields){let a={read:Xa(i),field:i,oneof:i.oneof,oneofScalarNullSkip:i.oneof!==void 0&&i.fieldKind=="scalar"};r.set(i.name,a).set(i.jsonName,
a)}return s}function xp(e){if(e.typeName.startsWith("google.protobuf."))switch(e.typeName){case"google.protobuf.Any":return(t,n,o)=>Op(t,n,o);case"google.protob\
uf.Timestamp":return(t,n)=>Lp(t,n);case"google.protobuf.Duration":return(t,n)=>Gp(t,n);case"google.protobuf.FieldMask":return(t,n)=>Vp(t,n);case"google.protobuf\
.Struct":return(t,n,o)=>za(t,n,o);case"google.protobuf.Value":return(t,n,o)=>_r(t,n,o);case"google.protobuf.ListValue":return(t,n,o)=>Ja(t,n,o);default:if(le(e)){
let t=e.fields[0],n=t.localName,o=t.scalar,r=t.longAsString,s=Ka(t);return(i,a)=>{a===null?i[n]=ne(o,r):i[n]=s(a)}}return}}function Xa(e){switch(e.fieldKind){case"\
scalar":return Ip(e);case"enum":return Np(e);case"message":return _p(e);case"list":return Ap(e);case"map":return Rp(e)}}function Ip(e){let t=Ka(e),n=e.localName;
if(e.oneof){let r=e.oneof.localName;return(s,i)=>{s[r]={case:n,value:t(i)}}}let o=$a(e);return(r,s)=>{s===null?o(r):r[n]=t(s)}}function $a(e){let t=e.localName;
if(e.presence!=vp)return r=>{delete r[t]};if(e.fieldKind=="enum"){let r=e.enum.values[0].number;return s=>{s[t]=r}}let n=e.scalar,o=e.longAsString;return r=>{r[t]=
ne(n,o)}}function Np(e){let t=wr(e.enum),n=xr(e.enum),o=e.localName,r=e.enum.typeName!="google.protobuf.NullValue";if(e.oneof){let i=e.oneof.localName;return(a,u,l)=>{
if(u===null&&r){a[i].case===o&&(a[i]={case:void 0});return}let m=t(u,l.ignoreUnknownFields);if(m===lt)return;let f=n(m);if(f!==!0)throw new O(e,he(e,m,f));a[i]=
{case:o,value:m}}}let s=$a(e);return(i,a,u)=>{if(a===null&&r){s(i);return}let l=t(a,u.ignoreUnknownFields);if(l===lt)return;let m=n(l);if(m!==!0)throw new O(e,he(
e,l,m));i[o]=l}}function _p(e){let t=e.localName,{toMessage:n,toLocal:o}=re(e),r=ct(e.message),s=e.message.typeName!="google.protobuf.Value";if(e.oneof){let i=e.
oneof.localName;return(a,u,l)=>{let m=a[i];if(u===null&&s){m.case===t&&(a[i]={case:void 0});return}let f=n(m.case===t?m.value:void 0);r(f,u,l),a[i]={case:t,value:o(
f)}}}return(i,a,u)=>{if(a===null&&s){delete i[t];return}let l=n(i[t]);r(l,a,u),i[t]=o(l)}}function Ap(e){let t=e.localName,n=Tp(e);return(o,r,s)=>{if(r===null)return;
if(!Array.isArray(r))throw new O(e,"expected Array, got "+K(r));let i=o[t];for(let a=0;a<r.length;a++){let u=n(r[a],s,i.length);u!==lt&&i.push(u)}}}function Tp(e){
switch(e.listKind){case"scalar":{let t=Ir(e),n=Re(e.scalar),o=Nr(e);return(r,s,i)=>{if(r===null)throw new O(e,"list item must not be null");let a=t(r),u=n(a);if(u!==
!0)throw new O(e,`list item #${i+1}: ${he(e,a,u)}`);return o(a)}}case"enum":{let t=wr(e.enum),n=xr(e.enum),o=e.enum.typeName!="google.protobuf.NullValue";return(r,s,i)=>{
if(r===null&&o)throw new O(e,"list item must not be null");let a=t(r,s.ignoreUnknownFields);if(a===lt)return a;let u=n(a);if(u!==!0)throw new O(e,`list item #${i+
1}: ${he(e,a,u)}`);return a}}case"message":{let{toMessage:t,toLocal:n}=re(e),o=ct(e.message),r=e.message.typeName!="google.protobuf.Value";return(s,i)=>{if(s===
null&&r)throw new O(e,"list item must not be null");let a=t(void 0);return o(a,s,i),n(a)}}}}function Rp(e){let t=e.localName,n=e.mapKey,o=Mp(n),r=Re(n),s,i,a=l=>l,
u=!0;switch(e.mapKind){case"scalar":{s=Ir(e),i=Re(e.scalar),a=Nr(e);break}case"enum":{let l=wr(e.enum);s=(m,f)=>l(m,f.ignoreUnknownFields),i=xr(e.enum),u=e.enum.
typeName!="google.protobuf.NullValue";break}case"message":{let{toMessage:l,toLocal:m}=re(e),f=ct(e.message);u=e.message.typeName!="google.protobuf.Value",s=(h,p)=>{
let d=l(void 0);return f(d,h,p),m(d)};break}}return(l,m,f)=>{if(m===null)return;if(typeof m!="object"||Array.isArray(m))throw new O(e,"expected object, got "+K(
m));let h=l[t],p=new Set,d=Object.keys(m);for(let b=0;b<d.length;b++){let y=d[b],S=m[y],v=o(y);if(p.has(v))throw new O(e,`duplicate map key "${y}"`);if(p.add(v),
S===null&&u)throw new O(e,"map value must not be null");let E=s(S,f);if(E===lt)continue;let I=r(v);if(I!==!0)throw new O(e,`invalid map key: ${he({scalar:n},v,I)}`);
if(i!==void 0){let x=i(E);if(x!==!0)throw new O(e,`map entry ${K(v)}: ${he(e,E,x)}`)}ee(h,v,a(E))}}}var lt=Symbol();function wr(e){let t=e.values[0].number,n=new Map;
for(let o of e.values)n.set(o.jsonName,o.number);for(let o of e.values)n.set(o.name,o.number);return(o,r)=>{if(o===null)return t;switch(typeof o){case"number":if(Number.
isInteger(o))return o;break;case"string":{let s=n.get(o);if(s!==void 0)return s;if(r)return lt;break}}throw new Error(`cannot decode ${e} from JSON: ${K(o)}`)}}
function xr(e){if(e.open)return Re(g.INT32);let t=e.values;return n=>t.some(o=>o.number===n)}function Ka(e){let t=Ir(e),n=Re(e.scalar),o=Nr(e);return r=>{let s=t(
r),i=n(s);if(i!==!0)throw new O(e,he(e,s,i));return o(s)}}function Ir(e){switch(e.scalar){case g.DOUBLE:case g.FLOAT:return t=>{if(t==="NaN")return NaN;if(t==="\
Infinity")return Number.POSITIVE_INFINITY;if(t==="-Infinity")return Number.NEGATIVE_INFINITY;if(typeof t=="number"){if(Number.isNaN(t))throw new O(e,"unexpected\
 NaN number");if(!Number.isFinite(t))throw new O(e,"unexpected infinite number");return t}if(typeof t=="string"){if(t===""||t.trim().length!==t.length)return t;
let n=Number(t);return Number.isFinite(n)?n:t}return t};case g.INT32:case g.FIXED32:case g.SFIXED32:case g.SINT32:case g.UINT32:return Ya;case g.BYTES:return t=>{
if(typeof t=="string"){if(t==="")return new Uint8Array(0);try{return st(t)}catch(n){let o=n instanceof Error?n.message:String(n);throw new O(e,o)}}return t};default:
return t=>t}}function Nr(e){let t=e.fieldKind!=="map"&&e.longAsString;switch(e.scalar){case g.INT64:case g.SFIXED64:case g.SINT64:return t?n=>String(n):n=>typeof n==
"string"||typeof n=="number"?C.parse(n):n;case g.FIXED64:case g.UINT64:return t?n=>String(n):n=>typeof n=="string"||typeof n=="number"?C.uParse(n):n;default:return n=>n}}
function Mp(e){switch(e){case g.BOOL:return t=>{switch(t){case"true":return!0;case"false":return!1}return t};case g.INT32:case g.FIXED32:case g.UINT32:case g.SFIXED32:case g.
SINT32:return Ya;case g.INT64:case g.SINT64:case g.SFIXED64:case g.UINT64:case g.FIXED64:return t=>/^-?0+$/.test(t)?"0":t.replace(/^(-?)0+(?=\d)/,"$1");default:
return t=>t}}function Ya(e){if(typeof e=="string"){if(e===""||e.trim().length!==e.length)return e;let t=Number(e);return Number.isNaN(t)?e:t}return e}function kp(e,t){
let n;try{n=JSON.parse(e)}catch(o){let r=o instanceof Error?o.message:String(o);throw new Error(`cannot decode message ${t} from JSON: ${r}`,{cause:o})}return Cp(
e,t),n}function Cp(e,t){let n=[],o=!1,r=0;for(;r<e.length;)switch(e[r]){case"{":n.push(new Set),o=!0,r++;break;case"[":n.push(null),o=!1,r++;break;case"}":case"\
]":n.pop(),o=!1,r++;break;case",":o=n[n.length-1]!=null,r++;break;case":":o=!1,r++;break;case'"':{let s=r++,i=!1;for(;r<e.length;){if(e[r]=="\\"){i=!0,r+=2;continue}
if(e[r]=='"')break;r++}let a=r++,u=n[n.length-1];if(o&&u){let l=i?JSON.parse(e.substring(s,a+1)):e.substring(s+1,a);if(u.has(l))throw new Error(`cannot decode m\
essage ${t} from JSON: duplicate object key "${l}"`);u.add(l)}o=!1;break}default:r++;break}}function Op(e,t,n){var o;if(t===null||Array.isArray(t)||typeof t!="o\
bject")throw new Error(`cannot decode message ${e.$typeName} from JSON: expected object but got ${K(t)}`);if(Object.keys(t).length==0)return;let r=t["@type"];if(typeof r!=
"string"||r=="")throw new Error(`cannot decode message ${e.$typeName} from JSON: "@type" is empty`);let s=r.includes("/")?r.substring(r.lastIndexOf("/")+1):r;if(!s.
length)throw new Error(`cannot decode message ${e.$typeName} from JSON: "@type" is invalid`);let i=(o=n.registry)===null||o===void 0?void 0:o.getMessage(s);if(!i)
throw new Error(`cannot decode message ${e.$typeName} from JSON: ${r} is not in the type registry`);let a=D(i);if(dn(i)&&Object.prototype.hasOwnProperty.call(t,
"value"))ct(i)(a,t.value,n);else{let u={};for(let l of Object.keys(t))l!=="@type"&&ee(u,l,t[l]);ct(i)(a,u,n)}Ta(i,a,e)}function Lp(e,t){if(typeof t!="string")throw new Error(
`cannot decode message ${e.$typeName} from JSON: ${K(t)}`);let n=t.match(/^([0-9]{4})-([0-9]{2})-([0-9]{2})T([0-9]{2}):([0-9]{2}):([0-9]{2})(?:\.([0-9]{1,9}))?(?:Z|([+-][0-9][0-9]:[0-9][0-9]))$/);
if(!n)throw new Error(`cannot decode message ${e.$typeName} from JSON: invalid RFC 3339 string`);let o=Date.parse(n[1]+"-"+n[2]+"-"+n[3]+"T"+n[4]+":"+n[5]+":"+n[6]+
(n[8]?n[8]:"Z"));if(Number.isNaN(o))throw new Error(`cannot decode message ${e.$typeName} from JSON: invalid RFC 3339 string`);if(o<kn||o>Cn)throw new Error(`ca\
nnot decode message ${e.$typeName} from JSON: must be from 0001-01-01T00:00:00Z to 9999-12-31T23:59:59Z inclusive`);e.seconds=C.parse(o/1e3),e.nanos=0,n[7]&&(e.
nanos=parseInt("1"+n[7]+"0".repeat(9-n[7].length))-1e9)}function Gp(e,t){if(typeof t!="string")throw new Error(`cannot decode message ${e.$typeName} from JSON: ${K(
t)}`);let n=t.match(/^(-?[0-9]+)(?:\.([0-9]+))?s/);if(n===null)throw new Error(`cannot decode message ${e.$typeName} from JSON: ${K(t)}`);let o=Number(n[1]);if(o>
Ln||o<On)throw new Error(`cannot decode message ${e.$typeName} from JSON: ${K(t)}`);if(e.seconds=C.parse(o),typeof n[2]!="string")return;let r=n[2]+"0".repeat(9-
n[2].length);e.nanos=parseInt(r),(o<0||Object.is(o,-0))&&(e.nanos=-e.nanos)}function Vp(e,t){if(typeof t!="string")throw new Error(`cannot decode message ${e.$typeName}\
 from JSON: ${K(t)}`);t!==""&&(e.paths=t.split(",").map(n=>{if(n.includes("_"))throw new Error(`cannot decode message ${e.$typeName} from JSON: path names must \
be lowerCamelCase`);return wn(n)}))}function za(e,t,n){if(typeof t!="object"||t==null||Array.isArray(t))throw new Error(`cannot decode message ${e.$typeName} fr\
om JSON ${K(t)}`);let o=Object.keys(t);for(let r=0;r<o.length;r++){let s=o[r],i=D(gr);_r(i,t[s],n),ee(e.fields,s,i)}}function _r(e,t,n){if(++n.depth>n.recursionLimit)
throw new Error(`cannot decode ${e.$typeName} from JSON: maximum recursion depth of ${n.recursionLimit} reached`);switch(typeof t){case"number":e.kind={case:"nu\
mberValue",value:t};break;case"string":e.kind={case:"stringValue",value:t};break;case"boolean":e.kind={case:"boolValue",value:t};break;case"object":if(t===null)
e.kind={case:"nullValue",value:Mn.NULL_VALUE};else if(Array.isArray(t)){let o=D(Ca);Ja(o,t,n),e.kind={case:"listValue",value:o}}else{let o=D(ka);za(o,t,n),e.kind=
{case:"structValue",value:o}}break;default:throw new Error(`cannot decode message ${e.$typeName} from JSON ${K(t)}`)}return n.depth--,e}function Ja(e,t,n){if(!Array.
isArray(t))throw new Error(`cannot decode message ${e.$typeName} from JSON ${K(t)}`);for(let o=0;o<t.length;o++){let r=D(gr);_r(r,t[o],n),e.values.push(r)}}function Pt(e){let t=_[e];return typeof t!="string"?e.toString():t[0].toLowerCase()+t.substring(1).replace(/[A-Z]/g,n=>"_"+n.toLowerCase())}var Bn;function Ha(e){
if(!Bn){Bn=new Map;for(let t of Object.values(_))typeof t!="string"&&Bn.set(Pt(t),t)}return Bn.get(e)}var L=class e extends Error{constructor(t,n=_.Unknown,o,r,s){super(Up(t,n)),this.name="ConnectError",this.isWireError=!1,Object.setPrototypeOf(this,new.target.prototype),
this.rawMessage=t,this.code=n,this.metadata=new Headers(o??{}),this.details=r??[],this.cause=s}static from(t,n=_.Unknown){return t instanceof e?t:t instanceof Error?
t.name=="AbortError"||t.name=="TimeoutError"?new e(t.message,_.Canceled):new e(t.message,n,void 0,void 0,t):new e(String(t),n,void 0,void 0,t)}static[Symbol.hasInstance](t){
return t instanceof Error?Object.getPrototypeOf(t)===e.prototype?!0:t.name==="ConnectError"&&"code"in t&&typeof t.code=="number"&&"metadata"in t&&"details"in t&&
Array.isArray(t.details)&&"rawMessage"in t&&typeof t.rawMessage=="string"&&"cause"in t:!1}findDetails(t){let n=t.kind==="message"?{getMessage:r=>r===t.typeName?
t:void 0}:t,o=[];for(let r of this.details){if("desc"in r){n.getMessage(r.desc.typeName)&&o.push(D(r.desc,r.value));continue}let s=n.getMessage(r.type);if(s)try{
o.push(Ce(s,r.value))}catch{}}return o}};function Up(e,t){return e.length?`[${Pt(t)}] ${e}`:`[${Pt(t)}]`}function Ar(...e){let t=new Headers;for(let n of e)n.forEach((o,r)=>{t.append(r,o)});return t}function Qa(e,t){let n={};for(let o of e.methods){let r=t(o);r!=null&&(n[o.localName]=r)}return n}var Fn=1;function ja(e,t,n=!1){if(t>e){let o=`message size is larger than configured readMaxBytes ${e}`;throw n&&(o=`message size ${t} is larger than configured readMaxB\
ytes ${e}`),new L(o,_.ResourceExhausted)}}function Bp(e){return new Tr(e)}var Tr=class{constructor(t){this.readMaxBytes=t,this.header=new Uint8Array(5),this.headerView=new DataView(this.header.buffer),this.
buf=[]}get byteLength(){return this.buf.reduce((t,n)=>t+n.byteLength,0)}decode(t){this.buf.push(t);let n=[];for(;;){let o=this.pop();if(!o)break;n.push(o)}return n}pop(){
if(!(!this.env&&(this.env=this.head(),!this.env))&&this.cons(this.env.data)){let t=this.env;return this.env=void 0,t}}head(){if(!this.cons(this.header))return;let t=this.
headerView.getUint8(0),n=this.headerView.getUint32(1);return ja(this.readMaxBytes,n,!0),{flags:t,data:new Uint8Array(n)}}cons(t){let n=t.byteLength;if(this.byteLength<
n)return!1;let o=0;for(;o<n;){let r=this.buf.shift();r.byteLength>n-o?(t.set(r.subarray(0,n-o),o),this.buf.unshift(r.subarray(n-o)),o+=n-o):(t.set(r,o),o+=r.byteLength)}
return!0}};function Rr(e){let t,n=Bp(4294967295);return new ReadableStream({start(){t=e.getReader()},async pull(o){let r=!1;for(;!r;){let s=await t.read();if(s.
done)n.byteLength>0&&o.error(new L("protocol error: incomplete envelope",_.Internal)),o.close();else for(let i of n.decode(s.value))o.enqueue(i),r=!0}}})}function Mr(e,t){let n=new Uint8Array(t.length+5);n.set(t,5);let o=new DataView(n.buffer,n.byteOffset,n.byteLength);return o.setUint8(0,e),o.setUint32(1,t.length),
n}var Fp=function(e){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var t=e[Symbol.asyncIterator],n;return t?t.call(e):(e=typeof __values==
"function"?__values(e):e[Symbol.iterator](),n={},o("next"),o("throw"),o("return"),n[Symbol.asyncIterator]=function(){return this},n);function o(s){n[s]=e[s]&&function(i){
return new Promise(function(a,u){i=e[s](i),r(a,u,i.done,i.value)})}}function r(s,i,a,u){Promise.resolve(u).then(function(l){s({value:l,done:a})},i)}},Dt=function(e){
return this instanceof Dt?(this.v=e,this):new Dt(e)},Pp=function(e,t,n){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var o=n.
apply(e,t||[]),r,s=[];return r=Object.create((typeof AsyncIterator=="function"?AsyncIterator:Object).prototype),a("next"),a("throw"),a("return",i),r[Symbol.asyncIterator]=
function(){return this},r;function i(p){return function(d){return Promise.resolve(d).then(p,f)}}function a(p,d){o[p]&&(r[p]=function(b){return new Promise(function(y,S){
s.push([p,b,y,S])>1||u(p,b)})},d&&(r[p]=d(r[p])))}function u(p,d){try{l(o[p](d))}catch(b){h(s[0][3],b)}}function l(p){p.value instanceof Dt?Promise.resolve(p.value.
v).then(m,f):h(s[0][2],p)}function m(p){u("next",p)}function f(p){u("throw",p)}function h(p,d){p(d),s.shift(),s.length&&u(s[0][0],s[0][1])}},Dp=function(e){var t,
n;return t={},o("next"),o("throw",function(r){throw r}),o("return"),t[Symbol.iterator]=function(){return this},t;function o(r,s){t[r]=e[r]?function(i){return(n=
!n)?{value:Dt(e[r](i)),done:!1}:s?s(i):i}:s}};function qa(e){return Pp(this,arguments,function*(){yield Dt(yield*Dp(Fp(e)))})}var eu=function(e){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var t=e[Symbol.asyncIterator],n;return t?t.call(e):(e=typeof __values==
"function"?__values(e):e[Symbol.iterator](),n={},o("next"),o("throw"),o("return"),n[Symbol.asyncIterator]=function(){return this},n);function o(s){n[s]=e[s]&&function(i){
return new Promise(function(a,u){i=e[s](i),r(a,u,i.done,i.value)})}}function r(s,i,a,u){Promise.resolve(u).then(function(l){s({value:l,done:a})},i)}},mt=function(e){
return this instanceof mt?(this.v=e,this):new mt(e)},Wp=function(e){var t,n;return t={},o("next"),o("throw",function(r){throw r}),o("return"),t[Symbol.iterator]=
function(){return this},t;function o(r,s){t[r]=e[r]?function(i){return(n=!n)?{value:mt(e[r](i)),done:!1}:s?s(i):i}:s}},Xp=function(e,t,n){if(!Symbol.asyncIterator)
throw new TypeError("Symbol.asyncIterator is not defined.");var o=n.apply(e,t||[]),r,s=[];return r=Object.create((typeof AsyncIterator=="function"?AsyncIterator:
Object).prototype),a("next"),a("throw"),a("return",i),r[Symbol.asyncIterator]=function(){return this},r;function i(p){return function(d){return Promise.resolve(
d).then(p,f)}}function a(p,d){o[p]&&(r[p]=function(b){return new Promise(function(y,S){s.push([p,b,y,S])>1||u(p,b)})},d&&(r[p]=d(r[p])))}function u(p,d){try{l(o[p](
d))}catch(b){h(s[0][3],b)}}function l(p){p.value instanceof mt?Promise.resolve(p.value.v).then(m,f):h(s[0][2],p)}function m(p){u("next",p)}function f(p){u("thro\
w",p)}function h(p,d){p(d),s.shift(),s.length&&u(s[0][0],s[0][1])}};function kr(e,t){return Qa(e,n=>{switch(n.methodKind){case"unary":return Zp(t,n);case"server\
_streaming":return $p(t,n);case"client_streaming":return Kp(t,n);case"bidi_streaming":return Yp(t,n);default:return null}})}function Zp(e,t){return async(n,o)=>{
var r,s;let i=await e.unary(t,o?.signal,o?.timeoutMs,o?.headers,n,o?.contextValues);return(r=o?.onHeader)===null||r===void 0||r.call(o,i.header),(s=o?.onTrailer)===
null||s===void 0||s.call(o,i.trailer),i.message}}function $p(e,t){return(n,o)=>tu(e.stream(t,o?.signal,o?.timeoutMs,o?.headers,qa([n]),o?.contextValues),o)}function Kp(e,t){
return async(n,o)=>{var r,s,i,a,u,l;let m=await e.stream(t,o?.signal,o?.timeoutMs,o?.headers,n,o?.contextValues);(u=o?.onHeader)===null||u===void 0||u.call(o,m.
header);let f,h=0;try{for(var p=!0,d=eu(m.message),b;b=await d.next(),r=b.done,!r;p=!0)a=b.value,p=!1,f=a,h++}catch(y){s={error:y}}finally{try{!p&&!r&&(i=d.return)&&
await i.call(d)}finally{if(s)throw s.error}}if(!f)throw new L("protocol error: missing response message",_.Unimplemented);if(h>1)throw new L("protocol error: re\
ceived extra messages for client streaming method",_.Unimplemented);return(l=o?.onTrailer)===null||l===void 0||l.call(o,m.trailer),f}}function Yp(e,t){return(n,o)=>tu(
e.stream(t,o?.signal,o?.timeoutMs,o?.headers,n,o?.contextValues),o)}function tu(e,t){return(function(){return Xp(this,arguments,function*(){var n,o;let r=yield mt(
e);(n=t?.onHeader)===null||n===void 0||n.call(t,r.header),yield mt(yield*Wp(eu(r.message))),(o=t?.onTrailer)===null||o===void 0||o.call(t,r.trailer)})})()}function nu(...e){let t=new AbortController,n=e.filter(r=>r!==void 0).concat(t.signal);for(let r of n){if(r.aborted){o.apply(r);break}r.addEventListener("abort",
o)}function o(){t.signal.aborted||t.abort(pt(this));for(let r of n)r.removeEventListener("abort",o)}return t}function ou(e){let t=new AbortController,n=()=>{t.abort(
new L("the operation timed out",_.DeadlineExceeded))},o=2147483647,r;return e!==void 0&&e<=o&&(e<=0?n():r=setTimeout(n,e)),{signal:t.signal,cleanup:()=>clearTimeout(
r)}}function pt(e){if(!e.aborted)return;if(e.reason!==void 0)return e.reason;let t=new Error("This operation was aborted");return t.name="AbortError",t}function ru(e,t,n){
return new Promise((o,r)=>{let s=()=>o(n());t.aborted?s():t.addEventListener("abort",s),e.finally(()=>t.removeEventListener("abort",s)).then(o,r)})}function Pn(){return{get(e){return e.id in this?this[e.id]:e.defaultValue},set(e,t){return this[e.id]=t,this},delete(e){return delete this[e.id],this}}}function su(e,t,...n){if(n.length>0)throw new Error;return e.services[t]}var He="Content-Type",iu="Content-Length",Wt="Content-Encoding";var Cr="Accept-Encoding";var au="Connect-Timeout-Ms",Dn="Connect-Protocol-Version";var Or="User-Agent";function Wn(e,t){return e.toString().replace(/\/?$/,`/${t.parent.typeName}/${t.name}`)}function Lr(e,t){return D(e,t)}function uu(e,t){function n(o){return o.done===!0?o:{done:o.done,value:Lr(e,o.value)}}return{[Symbol.asyncIterator](){let o=t[Symbol.
asyncIterator](),r={next:()=>o.next().then(n)};return o.throw!==void 0&&(r.throw=s=>o.throw(s).then(n)),o.return!==void 0&&(r.return=s=>o.return(s).then(n)),r}}}function Gr(e,t){if(!t)return e;for(let n of t.concat().reverse())e=n(e);return e}function Xn(e){var t;let n=Object.assign({},e);return(t=n.ignoreUnknownFields)!==null&&t!==void 0||(n.ignoreUnknownFields=!0),n}function Zn(e,t,n,o){let r=t?cu(e.input,o):lu(e.input,n);return{parse:(t?cu(e.output,o):lu(e.output,n)).parse,serialize:r.serialize}}function cu(e,t){return{parse(n){try{return Ce(e,n,t)}catch(o){let r=o instanceof Error?o.message:String(o);throw new L(`parse binary: ${r}`,_.Internal)}},serialize(n){
try{return Ft(e,n,t)}catch(o){let r=o instanceof Error?o.message:String(o);throw new L(`serialize binary: ${r}`,_.Internal)}}}}function lu(e,t){var n,o;let r=(n=
t?.textEncoder)!==null&&n!==void 0?n:new TextEncoder,s=(o=t?.textDecoder)!==null&&o!==void 0?o:new TextDecoder,i=Xn(t);return{parse(a){try{let u=s.decode(a);return Za(
e,u,i)}catch(u){throw L.from(u,_.InvalidArgument)}},serialize(a){try{let u=Vn(e,a,i);return r.encode(u)}catch(u){throw L.from(u,_.Internal)}}}}var zp=/^application\/(connect\+)?(?:(json)(?:; ?charset=utf-?8)?|(proto))$/i;var mu="application/proto",pu="application/json",fu="application/connect+proto",du="application/connect+json";function gu(e){let t=e?.match(zp);if(!t)return;let n=!!t[1],o=!!t[3];return{stream:n,binary:o}}function Xt(e,t,n){var o;if(t&&new Headers(t).forEach((a,u)=>n.metadata.append(u,a)),typeof e!="object"||e==null||Array.isArray(e))throw n;let r=n.code;"code"in
e&&typeof e.code=="string"&&(r=(o=Ha(e.code))!==null&&o!==void 0?o:r);let s=e.message;if(s!=null&&typeof s!="string")throw n;let i=new L(s??"",r,t);if(i.isWireError=
!0,"details"in e&&Array.isArray(e.details))for(let a of e.details){if(a===null||typeof a!="object"||Array.isArray(a)||typeof a.type!="string"||typeof a.value!="\
string")throw n;try{i.details.push({type:a.type,value:st(a.value),debug:a.debug})}catch{throw n}}return i}var $n=2;function Vr(e){let t=new L("invalid end stream",_.Unknown),n;try{n=JSON.parse(typeof e=="string"?e:new TextDecoder().decode(e))}catch{throw t}if(typeof n!=
"object"||n==null||Array.isArray(n))throw t;let o=new Headers;if("metadata"in n){if(typeof n.metadata!="object"||n.metadata==null||Array.isArray(n.metadata))throw t;
for(let[s,i]of Object.entries(n.metadata)){if(!Array.isArray(i)||i.some(a=>typeof a!="string"))throw t;for(let a of i)o.append(s,a)}}let r="error"in n&&n.error!=
null?Xt(n.error,o,t):void 0;return{metadata:o,error:r}}function hu(e){switch(e){case 400:return _.Internal;case 401:return _.Unauthenticated;case 403:return _.PermissionDenied;case 404:return _.Unimplemented;case 429:
return _.Unavailable;case 502:return _.Unavailable;case 503:return _.Unavailable;case 504:return _.Unavailable;default:return _.Unknown}}function Kn(e){let t=new Headers,n=new Headers;return e.forEach((o,r)=>{r.toLowerCase().startsWith("trailer-")?n.append(r.substring(8),o):t.append(r,o)}),[t,n]}var Yn="1";function zn(e,t,n,o,r){let s=new Headers(o??{});return n!==void 0&&s.set(au,`${n}`),s.set(He,e=="unary"?t?mu:pu:t?fu:du),s.set(Dn,Yn),!s.has(Or)&&r&&s.set(Or,"c\
onnect-es/2.3.2"),s}function Jn(e,t,n,o){let r=o.get(He),s=gu(r);if(n!==200){let a=new L(`HTTP ${n}`,hu(n),o);if(e=="unary"&&s&&!s.binary)return{isUnaryError:!0,unaryError:a};throw a}
let i={binary:t,stream:e!=="unary"};if(s?.binary!==i.binary||s.stream!==i.stream)throw new L(`unsupported content type ${r}`,s===void 0?_.Unknown:_.Internal,o);
return{isUnaryError:!1}}var bu="application/";function Qp(e,t){return t?Gt(e,"url"):encodeURIComponent(new TextDecoder().decode(e))}function Ur(e,t,n){let o=`?connect=v${Yn}`,r="",s=e.
header.get(Wt);s!==null&&s!=="identity"&&(r="&compression="+encodeURIComponent(s),n=!0),n&&(o+="&base64=1"),o+=r;let i=e.header.get(He);i?.indexOf(bu)===0&&(o+=
"&encoding="+encodeURIComponent(i.slice(bu.length))),o+="&message="+Qp(t,n);let a=e.url+o,u=new Headers(e.header);for(let l of[Dn,He,iu,Wt,Cr])u.delete(l);return Object.
assign(Object.assign({},e),{requestMethod:"GET",url:a,header:u})}function Br(e){let t=Gr(e.next,e.interceptors),[n,o,r]=yu(e),s=Object.assign(Object.assign({},e.req),{message:Lr(e.req.method.input,e.req.message),signal:n});return t(
s).then(i=>(r(),i),o)}function Fr(e){let[t,n,o]=yu(e),r=!1,s=new Promise(u=>{t.aborted?u():t.addEventListener("abort",()=>u())});s.then(()=>{var u,l;let m=e.req.
message[Symbol.asyncIterator]();if(!r){let f=L.from(pt(t),_.Canceled);(u=m.throw)===null||u===void 0||u.call(m,f).catch(()=>{})}(l=m.return)===null||l===void 0||
l.call(m).catch(()=>{})});let i=Gr(async u=>{let l=await e.next(u),m=l.message[Symbol.asyncIterator]();return s.then(()=>{var f;return(f=m.return)===null||f===void 0?
void 0:f.call(m).catch(()=>{})}),Object.assign(Object.assign({},l),{message:{[Symbol.asyncIterator]:()=>({next:async()=>{let f=t.aborted?void 0:await ru(m.next(),
t,()=>{});return f!==void 0?f:r?{done:!0,value:void 0}:n(pt(t))}})}})},e.interceptors),a=Object.assign(Object.assign({},e.req),{message:uu(e.req.method.input,e.
req.message),signal:t});return i(a).then(u=>{let l=u.message[Symbol.asyncIterator](),m=s.then(async()=>{try{for(;(await l.next()).done!==!0;);}catch{}});return Object.
assign(Object.assign({},u),{message:{[Symbol.asyncIterator]:()=>({async next(){if(t.aborted)return await m,r?{done:!0,value:void 0}:n(pt(t));try{let f=await l.next();
return f.done===!0&&(r=!0,o()),f}catch(f){return n(f)}},async return(f){return t.aborted||(r=!0,o()),await m,{done:!0,value:f}},async throw(f){if(r)throw L.from(
f);try{return await n(f)}finally{await m}}})}})},n)}function yu(e){let{signal:t,cleanup:n}=ou(e.timeoutMs),o=nu(e.signal,t);return[o.signal,function(s){let i=o.
signal.aborted?L.from(pt(o.signal),_.Canceled):L.from(s);return o.abort(i),n(),Promise.reject(i)},function(){n(),o.abort()}]}function vu(){try{new Headers}catch{throw new Error("connect-web requires the fetch API. Are you running on an old version of Node.js?")}}var Zt=function(e){return this instanceof Zt?(this.v=e,this):new Zt(e)},jp=function(e,t,n){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is\
 not defined.");var o=n.apply(e,t||[]),r,s=[];return r=Object.create((typeof AsyncIterator=="function"?AsyncIterator:Object).prototype),a("next"),a("throw"),a("\
return",i),r[Symbol.asyncIterator]=function(){return this},r;function i(p){return function(d){return Promise.resolve(d).then(p,f)}}function a(p,d){o[p]&&(r[p]=function(b){
return new Promise(function(y,S){s.push([p,b,y,S])>1||u(p,b)})},d&&(r[p]=d(r[p])))}function u(p,d){try{l(o[p](d))}catch(b){h(s[0][3],b)}}function l(p){p.value instanceof
Zt?Promise.resolve(p.value.v).then(m,f):h(s[0][2],p)}function m(p){u("next",p)}function f(p){u("throw",p)}function h(p,d){p(d),s.shift(),s.length&&u(s[0][0],s[0][1])}},
Su={redirect:"error"};function Pr(e){var t;vu();let n=(t=e.useBinaryFormat)!==null&&t!==void 0?t:!1;return{async unary(o,r,s,i,a,u){let{serialize:l,parse:m}=Zn(
o,n,e.jsonOptions,e.binaryOptions);return s=s===void 0?e.defaultTimeoutMs:s<=0?void 0:s,await Br({interceptors:e.interceptors,signal:r,timeoutMs:s,req:{stream:!1,
service:o.parent,method:o,requestMethod:"POST",url:Wn(e.baseUrl,o),header:zn(o.methodKind,n,s,i,!1),contextValues:u??Pn(),message:a},next:async f=>{var h;let p=e.
useHttpGet===!0&&o.idempotency===_n.NO_SIDE_EFFECTS,d=null;p?f=Ur(f,l(f.message),n):d=l(f.message);let y=await((h=e.fetch)!==null&&h!==void 0?h:globalThis.fetch)(
f.url,Object.assign(Object.assign({},Su),{method:f.requestMethod,headers:f.header,signal:f.signal,body:d})),{isUnaryError:S,unaryError:v}=Jn(o.methodKind,n,y.status,
y.headers);if(S)throw Xt(await y.json(),Ar(...Kn(y.headers)),v);let[E,I]=Kn(y.headers);return{stream:!1,service:o.parent,method:o,header:E,message:n?m(new Uint8Array(
await y.arrayBuffer())):Er(o.output,await y.json(),Xn(e.jsonOptions)),trailer:I}}})},async stream(o,r,s,i,a,u){let{serialize:l,parse:m}=Zn(o,n,e.jsonOptions,e.binaryOptions);
function f(p,d,b,y){return jp(this,arguments,function*(){let v=Rr(p).getReader(),E=!1;for(;;){let I=yield Zt(v.read());if(I.done)break;let{flags:x,data:w}=I.value;
if((x&Fn)===Fn)throw new L("protocol error: received unsupported compressed output",_.Internal);if((x&$n)===$n){E=!0;let W=Vr(w);if(W.error){let P=W.error;throw b.
forEach(($,Z)=>{P.metadata.append(Z,$)}),P}W.metadata.forEach((P,$)=>d.set($,P));continue}yield yield Zt(m(w))}if(!E)throw"missing EndStreamResponse"})}async function h(p){
if(o.methodKind!="server_streaming")throw"The fetch API does not support streaming request bodies";let d=await p[Symbol.asyncIterator]().next();if(d.done==!0)throw"\
missing request message";return Mr(0,l(d.value))}return s=s===void 0?e.defaultTimeoutMs:s<=0?void 0:s,await Fr({interceptors:e.interceptors,timeoutMs:s,signal:r,
req:{stream:!0,service:o.parent,method:o,requestMethod:"POST",url:Wn(e.baseUrl,o),header:zn(o.methodKind,n,s,i,!1),contextValues:u??Pn(),message:a},next:async p=>{
var d;let y=await((d=e.fetch)!==null&&d!==void 0?d:globalThis.fetch)(p.url,Object.assign(Object.assign({},Su),{method:p.requestMethod,headers:p.header,signal:p.
signal,body:await h(p.message)}));if(Jn(o.methodKind,n,y.status,y.headers),y.body===null)throw"missing response body";let S=new Headers;return Object.assign(Object.
assign({},p),{header:y.headers,trailer:S,message:f(y.body,S,y.headers,p.signal)})}})}}}var wu=be("ChlzdG9uZXdpc2UvdjEvZXJyb3JzLnByb3RvEgxzdG9uZXdpc2UudjEiOgoJSXRlbUVycm9yEgwKBGNvZGUYASABKAUSDwoHbWVzc2FnZRgCIAEoCRIOCgZyZWFzb24YAyABKAkqyQUKC0Vycm9yU\
mVhc29uEhwKGEVSUk9SX1JFQVNPTl9VTlNQRUNJRklFRBAAEh0KGUVSUk9SX1JFQVNPTl9VTktOT1dOX0dBTUUQARIdChlFUlJPUl9SRUFTT05fSUxMRUdBTF9NT1ZFEAISHwobRVJST1JfUkVBU09OX0lOVkFMS\
URfT1BUSU9OEAMSIQodRVJST1JfUkVBU09OX1ZBTFVFU19UT09fTEFSR0UQBBIfChtFUlJPUl9SRUFTT05fVE9UQUxfT1ZFUkZMT1cQBRIaChZFUlJPUl9SRUFTT05fR0FNRV9PVkVSEAYSHQoZRVJST1JfUkVBU\
09OX0ZJTFRFUl9VTk1FVBAHEiIKHkVSUk9SX1JFQVNPTl9NQUxGT1JNRURfUkVRVUVTVBAIEiIKHkVSUk9SX1JFQVNPTl9SRVFVRVNUX1RPT19MQVJHRRAJEh0KGUVSUk9SX1JFQVNPTl9ST1dfVE9PX0xPTkcQC\
hIeChpFUlJPUl9SRUFTT05fTElTVF9UT09fTE9ORxALEiAKHEVSUk9SX1JFQVNPTl9SRVBMWV9UT09fTEFSR0UQDBIbChdFUlJPUl9SRUFTT05fV09SS19MSU1JVBANEh0KGUVSUk9SX1JFQVNPTl9NRU1PUllfT\
ElNSVQQDhIcChhFUlJPUl9SRUFTT05fU0VSVkVSX0JVU1kQDxIeChpFUlJPUl9SRUFTT05fU0hVVFRJTkdfRE9XThAQEiIKHkVSUk9SX1JFQVNPTl9ERUFETElORV9FWENFRURFRBAREhoKFkVSUk9SX1JFQVNPT\
l9DQU5DRUxMRUQQEhIgChxFUlJPUl9SRUFTT05fVU5BVVRIRU5USUNBVEVEEBMSGQoVRVJST1JfUkVBU09OX0lOVEVSTkFMEBQSHgoaRVJST1JfUkVBU09OX1NDUklQVF9GQUlMRUQQFUJ9ChBjb20uc3RvbmV3a\
XNlLnYxQgtFcnJvcnNQcm90b1ABWiZzdG9uZXdpc2UvZ2VuL3N0b25ld2lzZS92MTtzdG9uZXdpc2V2MaICA1NXWKoCDFN0b25ld2lzZS5WMcoCDFN0b25ld2lzZVxWMeoCDVN0b25ld2lzZTo6VjFiBnByb3RvM\
w");var ft=(w=>(w[w.UNSPECIFIED=0]="UNSPECIFIED",w[w.UNKNOWN_GAME=1]="UNKNOWN_GAME",w[w.ILLEGAL_MOVE=2]="ILLEGAL_MOVE",w[w.INVALID_OPTION=3]="INVALID_OPTION",w[w.VALUES_TOO_LARGE=
4]="VALUES_TOO_LARGE",w[w.TOTAL_OVERFLOW=5]="TOTAL_OVERFLOW",w[w.GAME_OVER=6]="GAME_OVER",w[w.FILTER_UNMET=7]="FILTER_UNMET",w[w.MALFORMED_REQUEST=8]="MALFORMED\
_REQUEST",w[w.REQUEST_TOO_LARGE=9]="REQUEST_TOO_LARGE",w[w.ROW_TOO_LONG=10]="ROW_TOO_LONG",w[w.LIST_TOO_LONG=11]="LIST_TOO_LONG",w[w.REPLY_TOO_LARGE=12]="REPLY_\
TOO_LARGE",w[w.WORK_LIMIT=13]="WORK_LIMIT",w[w.MEMORY_LIMIT=14]="MEMORY_LIMIT",w[w.SERVER_BUSY=15]="SERVER_BUSY",w[w.SHUTTING_DOWN=16]="SHUTTING_DOWN",w[w.DEADLINE_EXCEEDED=
17]="DEADLINE_EXCEEDED",w[w.CANCELLED=18]="CANCELLED",w[w.UNAUTHENTICATED=19]="UNAUTHENTICATED",w[w.INTERNAL=20]="INTERNAL",w[w.SCRIPT_FAILED=21]="SCRIPT_FAILED",
w))(ft||{});var Hn=be("ChhzdG9uZXdpc2UvdjEvZ2FtZXMucHJvdG8SDHN0b25ld2lzZS52MSKnAwoER2FtZRIrCglzcGxpdF9yb3cYASABKAsyFi5zdG9uZXdpc2UudjEuU3BsaXRSb3dIABIrCgl0YWtlX2xlZnQYAiABK\
AsyFi5zdG9uZXdpc2UudjEuVGFrZUxlZnRIABIrCgl0YWtlX2VuZHMYAyABKAsyFi5zdG9uZXdpc2UudjEuVGFrZUVuZHNIABIxCgx0YWtlX2dyb3dpbmcYBCABKAsyGS5zdG9uZXdpc2UudjEuVGFrZUdyb3dpb\
mdIABIrCgl0cmltX2VuZHMYBSABKAsyFi5zdG9uZXdpc2UudjEuVHJpbUVuZHNIABItCgptZXJnZV9sZWZ0GAYgASgLMhcuc3RvbmV3aXNlLnYxLk1lcmdlTGVmdEgAEi8KC2hvdXNlX3J1bGVzGAcgASgLMhguc\
3RvbmV3aXNlLnYxLkhvdXNlUnVsZXNIABIkCgVwaWxlcxgIIAEoCzITLnN0b25ld2lzZS52MS5QaWxlc0gAEioKCHNjcmlwdGVkGAkgASgLMhYuc3RvbmV3aXNlLnYxLlNjcmlwdGVkSABCBgoEa2luZCIaCghTc\
GxpdFJvdxIOCgZ2YWx1ZXMYASADKBIiPgoIVGFrZUxlZnQSDgoGdmFsdWVzGAEgAygSEhUKCG1heF90YWtlGAIgASgNSACIAQFCCwoJX21heF90YWtlIhoKCFRha2VFbmRzEg4KBnZhbHVlcxgBIAMoEiIdCgtUY\
WtlR3Jvd2luZxIOCgZ2YWx1ZXMYASADKBIiGgoIVHJpbUVuZHMSDgoGdmFsdWVzGAEgAygSIhsKCU1lcmdlTGVmdBIOCgZ2YWx1ZXMYASADKBIiRAoKSG91c2VSdWxlcxIOCgZ2YWx1ZXMYASADKBISJgoFcnVsZ\
XMYAiABKAsyFy5zdG9uZXdpc2UudjEuVGFrZVJ1bGVzIs4CCglUYWtlUnVsZXMSIAoEZW5kcxgBIAEoDjISLnN0b25ld2lzZS52MS5FbmRzEhUKCG1pbl90YWtlGAIgASgNSACIAQESFQoIbWF4X3Rha2UYAyABK\
A1IAYgBARIpCghuZXh0X21pbhgEIAEoCzIXLnN0b25ld2lzZS52MS5OZXh0TGltaXQSKQoIbmV4dF9tYXgYBSABKAsyFy5zdG9uZXdpc2UudjEuTmV4dExpbWl0Eg4KBmNvdW50cxgGIAMoDRIMCgRyaW5nGAcgA\
SgIEiYKB3Njb3JpbmcYCCABKA4yFS5zdG9uZXdpc2UudjEuU2NvcmluZxIOCgZtaXNlcmUYCSABKAgSFAoMZ3JlZWR5X2ZpcnN0GAogASgIEhUKDWdyZWVkeV9zZWNvbmQYCyABKAhCCwoJX21pbl90YWtlQgsKC\
V9tYXhfdGFrZSIoCglOZXh0TGltaXQSDQoFdGltZXMYASABKA0SDAoEcGx1cxgCIAEoESI/CgVQaWxlcxIOCgZ2YWx1ZXMYASADKBISJgoFcnVsZXMYAiABKAsyFy5zdG9uZXdpc2UudjEuUGlsZVJ1bGVzInMKC\
VBpbGVSdWxlcxIVCghtaW5fdGFrZRgBIAEoBEgAiAEBEhUKCG1heF90YWtlGAIgASgESAGIAQESDgoGY291bnRzGAMgAygEEg4KBm1pc2VyZRgEIAEoCEILCglfbWluX3Rha2VCCwoJX21heF90YWtlIjkKCFNjc\
mlwdGVkEgwKBG5hbWUYASABKAkSHwoEcm93cxgCIAMoCzIRLnN0b25ld2lzZS52MS5Sb3ciFQoDUm93Eg4KBnZhbHVlcxgBIAMoEiLwAQoETW92ZRIkCgVzcGxpdBgBIAEoCzITLnN0b25ld2lzZS52MS5TcGxpd\
EgAEiIKBHRha2UYAiABKAsyEi5zdG9uZXdpc2UudjEuVGFrZUgAEiQKBW1lcmdlGAMgASgLMhMuc3RvbmV3aXNlLnYxLk1lcmdlSAASIgoEb3BlbhgEIAEoCzISLnN0b25ld2lzZS52MS5PcGVuSAASJgoGcmVkd\
WNlGAUgASgLMhQuc3RvbmV3aXNlLnYxLlJlZHVjZUgAEiQKBW5hbWVkGAYgASgLMhMuc3RvbmV3aXNlLnYxLk5hbWVkSABCBgoEa2luZCIzCgZSZWR1Y2USEQoEcGlsZRgBIAEoDUgAiAEBEg0KBWNvdW50GAIgA\
SgEQgcKBV9waWxlIhUKBU5hbWVkEgwKBG5hbWUYASABKAkiPQoFU3BsaXQSEgoKbGVmdF9jb3VudBgBIAEoDRIgCgRrZWVwGAIgASgOMhIuc3RvbmV3aXNlLnYxLlNpZGUiRgoEVGFrZRISCgVjb3VudBgBIAEoD\
UgAiAEBEiAKBHNpZGUYAiABKA4yEi5zdG9uZXdpc2UudjEuU2lkZUIICgZfY291bnQiFgoFTWVyZ2USDQoFY291bnQYASABKA0iQgoET3BlbhISCgVjb3VudBgBIAEoDUgAiAEBEhIKBXN0YXJ0GAIgASgNSAGIA\
QFCCAoGX2NvdW50QggKBl9zdGFydCpKCgRFbmRzEhQKEEVORFNfVU5TUEVDSUZJRUQQABINCglFTkRTX0xFRlQQARIPCgtFTkRTX0VJVEhFUhACEgwKCEVORFNfT1dOEAMqYwoHU2NvcmluZxIXChNTQ09SSU5HX\
1VOU1BFQ0lGSUVEEAASEQoNU0NPUklOR19UQUtFThABEhUKEVNDT1JJTkdfUkVNQUlOSU5HEAISFQoRU0NPUklOR19MQVNUX01PVkUQAyo7CgRTaWRlEhQKEFNJREVfVU5TUEVDSUZJRUQQABINCglTSURFX0xFR\
lQQARIOCgpTSURFX1JJR0hUEAJCfAoQY29tLnN0b25ld2lzZS52MUIKR2FtZXNQcm90b1ABWiZzdG9uZXdpc2UvZ2VuL3N0b25ld2lzZS92MTtzdG9uZXdpc2V2MaICA1NXWKoCDFN0b25ld2lzZS5WMcoCDFN0b\
25ld2lzZVxWMeoCDVN0b25ld2lzZTo6VjFiBnByb3RvMw");var xu=be("ChdzdG9uZXdpc2UvdjEvcGxheS5wcm90bxIMc3RvbmV3aXNlLnYxIj4KBFNwYW4SEgoFc3RhcnQYASABKA1IAIgBARIQCgNlbmQYAiABKA1IAYgBAUIICgZfc3RhcnRCBgoEX2VuZCLtAQoIUG9za\
XRpb24SJQoJcmVtYWluaW5nGAEgASgLMhIuc3RvbmV3aXNlLnYxLlNwYW4SDgoGc2NvcmVzGAIgAygSEiUKB3RvX21vdmUYAyABKA4yFC5zdG9uZXdpc2UudjEuUGxheWVyEhEKBG92ZXIYBCABKAhIAIgBARIVC\
ghtYXhfdGFrZRgFIAEoDUgBiAEBEhUKCG1pbl90YWtlGAYgASgNSAKIAQESHwoEcm93cxgHIAMoCzIRLnN0b25ld2lzZS52MS5Sb3dCBwoFX292ZXJCCwoJX21heF90YWtlQgsKCV9taW5fdGFrZSJdCgdPdXRjb\
21lEhIKBXZhbHVlGAEgASgSSACIAQESDgoGc2NvcmVzGAIgAygSEiQKBndpbm5lchgDIAEoDjIULnN0b25ld2lzZS52MS5XaW5uZXJCCAoGX3ZhbHVlIq4CCgVSb3VuZBIOCgZudW1iZXIYASABKA0SJAoGcGxhe\
WVyGAIgASgOMhQuc3RvbmV3aXNlLnYxLlBsYXllchIgCgRtb3ZlGAMgASgLMhIuc3RvbmV3aXNlLnYxLk1vdmUSEQoEZ2FpbhgEIAEoEkgAiAEBEiMKB3JlbW92ZWQYBSABKAsyEi5zdG9uZXdpc2UudjEuU3Bhb\
hIYCgtyZW1vdmVkX3N1bRgGIAEoEkgBiAEBEiUKBWFmdGVyGAcgASgLMhYuc3RvbmV3aXNlLnYxLlBvc2l0aW9uEhEKCW5hcnJhdGlvbhgIIAEoCRIoCgZkZXRhaWwYCSABKAsyGC5zdG9uZXdpc2UudjEuTW92Z\
URldGFpbEIHCgVfZ2FpbkIOCgxfcmVtb3ZlZF9zdW0iowIKDE1vdmVBbmFseXNpcxIgCgRtb3ZlGAEgASgLMhIuc3RvbmV3aXNlLnYxLk1vdmUSEQoEZ2FpbhgCIAEoEkgAiAEBEhIKBXZhbHVlGAMgASgSSAGIA\
QESJAoGd2lubmVyGAQgASgOMhQuc3RvbmV3aXNlLnYxLldpbm5lchITCgZyZWdyZXQYBSABKBJIAogBARIUCgdvcHRpbWFsGAYgASgISAOIAQESKAoGZGV0YWlsGAcgASgLMhguc3RvbmV3aXNlLnYxLk1vdmVEZ\
XRhaWwSJQoFYWZ0ZXIYCCABKAsyFi5zdG9uZXdpc2UudjEuUG9zaXRpb25CBwoFX2dhaW5CCAoGX3ZhbHVlQgkKB19yZWdyZXRCCgoIX29wdGltYWwihwEKCk1vdmVEZXRhaWwSEAoIbm90YXRpb24YASABKAkSD\
QoFd29yZHMYAiABKAkSKAoGZ3JvdXBzGAMgAygLMhguc3RvbmV3aXNlLnYxLlN0b25lR3JvdXASGwoObGVmdG1vc3RfdmFsdWUYBCABKBJIAIgBAUIRCg9fbGVmdG1vc3RfdmFsdWUibAoKU3RvbmVHcm91cBIiC\
gZzdG9uZXMYASABKAsyEi5zdG9uZXdpc2UudjEuU3BhbhIgCgRyb2xlGAIgASgOMhIuc3RvbmV3aXNlLnYxLlJvbGUSEAoDc3VtGAMgASgSSACIAQFCBgoEX3N1bSLaAgoKVGFibGVFbnRyeRIlCglyZW1haW5pb\
mcYASABKAsyEi5zdG9uZXdpc2UudjEuU3BhbhIVCghtYXhfdGFrZRgCIAEoDUgAiAEBEhAKA25ldBgDIAEoEkgBiAEBEiUKCWJlc3RfbW92ZRgEIAEoCzISLnN0b25ld2lzZS52MS5Nb3ZlEhUKCG1pbl90YWtlG\
AUgASgNSAKIAQESJQoHdG9fbW92ZRgGIAEoDjIULnN0b25ld2lzZS52MS5QbGF5ZXISDgoGY29sdW1uGAcgASgJEiYKBW1vdmVzGAggAygLMhcuc3RvbmV3aXNlLnYxLlRhYmxlTW92ZRIfCgRyb3dzGAkgAygLM\
hEuc3RvbmV3aXNlLnYxLlJvdxISCgV0b3RhbBgKIAEoEkgDiAEBQgsKCV9tYXhfdGFrZUIGCgRfbmV0QgsKCV9taW5fdGFrZUIICgZfdG90YWwiRgoGUGVyaW9kEhIKBXN0YXJ0GAEgASgESACIAQESEwoGbGVuZ\
3RoGAIgASgESAGIAQFCCAoGX3N0YXJ0QgkKB19sZW5ndGgiRAoITmltRW50cnkSEQoEc2l6ZRgBIAEoBEgAiAEBEhIKBXZhbHVlGAIgASgESAGIAQFCBwoFX3NpemVCCAoGX3ZhbHVlIq0BCglUYWJsZU1vdmUSI\
AoEbW92ZRgBIAEoCzISLnN0b25ld2lzZS52MS5Nb3ZlEhEKBGdhaW4YAiABKBJIAIgBARIRCgRuZXh0GAMgASgNSAGIAQESEgoFd29ydGgYBCABKBJIAogBARIoCgZkZXRhaWwYBSABKAsyGC5zdG9uZXdpc2Uud\
jEuTW92ZURldGFpbEIHCgVfZ2FpbkIHCgVfbmV4dEIICgZfd29ydGgiswEKDVJldmlld2VkUm91bmQSIgoFcm91bmQYASABKAsyEy5zdG9uZXdpc2UudjEuUm91bmQSEwoGcmVncmV0GAIgASgSSACIAQESJgoHd\
mVyZGljdBgDIAEoDjIVLnN0b25ld2lzZS52MS5WZXJkaWN0EiUKCWJlc3RfbW92ZRgEIAEoCzISLnN0b25ld2lzZS52MS5Nb3ZlEg8KB2NvbW1lbnQYBSABKAlCCQoHX3JlZ3JldCJLCgpGaXJzdEVycm9yEhQKD\
HJvdW5kX251bWJlchgBIAEoDRInCgpyZWZ1dGF0aW9uGAIgAygLMhMuc3RvbmV3aXNlLnYxLlJvdW5kImgKDFBsYXllclJldmlldxIZCgx0b3RhbF9yZWdyZXQYASABKBJIAIgBARIaCg1vcHRpbWFsX2NvdW50G\
AIgASgNSAGIAQFCDwoNX3RvdGFsX3JlZ3JldEIQCg5fb3B0aW1hbF9jb3VudCpFCgZQbGF5ZXISFgoSUExBWUVSX1VOU1BFQ0lGSUVEEAASEAoMUExBWUVSX0ZJUlNUEAESEQoNUExBWUVSX1NFQ09ORBACKlYKB\
ldpbm5lchIWChJXSU5ORVJfVU5TUEVDSUZJRUQQABIQCgxXSU5ORVJfRklSU1QQARIRCg1XSU5ORVJfU0VDT05EEAISDwoLV0lOTkVSX0RSQVcQAypeCgRSb2xlEhQKEFJPTEVfVU5TUEVDSUZJRUQQABIQCgxST\
0xFX1dBSVRJTkcQARINCglST0xFX0tFUFQQAhIOCgpST0xFX1RBS0VOEAMSDwoLUk9MRV9USFJPV04QBCpkCgdWZXJkaWN0EhcKE1ZFUkRJQ1RfVU5TUEVDSUZJRUQQABITCg9WRVJESUNUX09QVElNQUwQARIWC\
hJWRVJESUNUX0lOQUNDVVJBQ1kQAhITCg9WRVJESUNUX0JMVU5ERVIQA0J7ChBjb20uc3RvbmV3aXNlLnYxQglQbGF5UHJvdG9QAVomc3RvbmV3aXNlL2dlbi9zdG9uZXdpc2UvdjE7c3RvbmV3aXNldjGiAgNTV\
1iqAgxTdG9uZXdpc2UuVjHKAgxTdG9uZXdpc2VcVjHqAg1TdG9uZXdpc2U6OlYxYgZwcm90bzM",[Hn]);var Iu=be("CiNzdG9uZXdpc2UvdjEvYW5hbHlzaXNfc2VydmljZS5wcm90bxIMc3RvbmV3aXNlLnYxIlMKDFNvbHZlUmVxdWVzdBIgCgRnYW1lGAEgASgLMhIuc3RvbmV3aXNlLnYxLkdhbWUSIQoFbW92ZXMYA\
iADKAsyEi5zdG9uZXdpc2UudjEuTW92ZSKIAQoNU29sdmVSZXNwb25zZRIoCghwb3NpdGlvbhgBIAEoCzIWLnN0b25ld2lzZS52MS5Qb3NpdGlvbhImCgdvdXRjb21lGAIgASgLMhUuc3RvbmV3aXNlLnYxLk91d\
GNvbWUSJQoJYmVzdF9tb3ZlGAMgASgLMhIuc3RvbmV3aXNlLnYxLk1vdmUikwIKDkV4cGxhaW5SZXF1ZXN0EiAKBGdhbWUYASABKAsyEi5zdG9uZXdpc2UudjEuR2FtZRIhCgVtb3ZlcxgCIAMoCzISLnN0b25ld\
2lzZS52MS5Nb3ZlEhYKCW1heF9tb3ZlcxgDIAEoDUgAiAEBEhcKCm1heF9yb3VuZHMYBCABKA1IAYgBARIVCg1pbmNsdWRlX3RhYmxlGAUgASgIEhYKDmluY2x1ZGVfZ3JlZWR5GAYgASgIEhMKC3dob2xlX3RhY\
mxlGAcgASgIEhEKCW9taXRfdGV4dBgIIAEoCBIXCg9pbmNsdWRlX2RldGFpbHMYCSABKAhCDAoKX21heF9tb3Zlc0INCgtfbWF4X3JvdW5kcyLPBQoPRXhwbGFpblJlc3BvbnNlEigKCHBvc2l0aW9uGAEgASgLM\
hYuc3RvbmV3aXNlLnYxLlBvc2l0aW9uEiYKB291dGNvbWUYAiABKAsyFS5zdG9uZXdpc2UudjEuT3V0Y29tZRIPCgdzdW1tYXJ5GAMgASgJEikKBW1vdmVzGAQgAygLMhouc3RvbmV3aXNlLnYxLk1vdmVBbmFse\
XNpcxIdChBsZWdhbF9tb3ZlX2NvdW50GAUgASgNSACIAQESHwoSb3B0aW1hbF9tb3ZlX2NvdW50GAYgASgNSAGIAQESIQoEbGluZRgHIAMoCzITLnN0b25ld2lzZS52MS5Sb3VuZBIbCg5saW5lX3RydW5jYXRlZ\
BgIIAEoCEgCiAEBEhIKCnJlY3VycmVuY2UYCSABKAkSJwoFdGFibGUYCiADKAsyGC5zdG9uZXdpc2UudjEuVGFibGVFbnRyeRIoCgtncmVlZHlfbGluZRgLIAMoCzITLnN0b25ld2lzZS52MS5Sb3VuZBItCg5nc\
mVlZHlfb3V0Y29tZRgMIAEoCzIVLnN0b25ld2lzZS52MS5PdXRjb21lEg0KBXJ1bGVzGA0gASgJEhsKDmxlZnRtb3N0X3ZhbHVlGA4gASgSSAOIAQESFAoHbmltX3N1bRgPIAEoBEgEiAEBEhIKCm5pbV92YWx1Z\
XMYECADKAQSJAoGcGVyaW9kGBEgASgLMhQuc3RvbmV3aXNlLnYxLlBlcmlvZBIpCgluaW1fdGFibGUYEiADKAsyFi5zdG9uZXdpc2UudjEuTmltRW50cnkSEwoLbmFtZWRfbGltaXQYEyABKAlCEwoRX2xlZ2FsX\
21vdmVfY291bnRCFQoTX29wdGltYWxfbW92ZV9jb3VudEIRCg9fbGluZV90cnVuY2F0ZWRCEQoPX2xlZnRtb3N0X3ZhbHVlQgoKCF9uaW1fc3VtIucBCg1SZXBsYXlSZXF1ZXN0EiAKBGdhbWUYASABKAsyEi5zd\
G9uZXdpc2UudjEuR2FtZRIhCgVtb3ZlcxgCIAMoCzISLnN0b25ld2lzZS52MS5Nb3ZlEhgKC3N0YXJ0X3JvdW5kGAMgASgNSACIAQESHwoScm91bmRzX3Blcl9tZXNzYWdlGAQgASgNSAGIAQESFgoOb21pdF9uY\
XJyYXRpb24YBSABKAgSFwoPaW5jbHVkZV9kZXRhaWxzGAYgASgIQg4KDF9zdGFydF9yb3VuZEIVChNfcm91bmRzX3Blcl9tZXNzYWdlIl0KDlJlcGxheVJlc3BvbnNlEiMKBnJvdW5kcxgBIAMoCzITLnN0b25ld\
2lzZS52MS5Sb3VuZBImCgdvdXRjb21lGAIgASgLMhUuc3RvbmV3aXNlLnYxLk91dGNvbWUimQEKDVJldmlld1JlcXVlc3QSIAoEZ2FtZRgBIAEoCzISLnN0b25ld2lzZS52MS5HYW1lEiEKBW1vdmVzGAIgAygLM\
hIuc3RvbmV3aXNlLnYxLk1vdmUSEQoJb21pdF90ZXh0GAMgASgIEhcKD3N0b3BfYXRfaWxsZWdhbBgEIAEoCBIXCg9pbmNsdWRlX2RldGFpbHMYBSABKAgimgIKDlJldmlld1Jlc3BvbnNlEisKBnJvdW5kcxgBI\
AMoCzIbLnN0b25ld2lzZS52MS5SZXZpZXdlZFJvdW5kEi0KC2ZpcnN0X2Vycm9yGAIgASgLMhguc3RvbmV3aXNlLnYxLkZpcnN0RXJyb3ISKwoHcGxheWVycxgDIAMoCzIaLnN0b25ld2lzZS52MS5QbGF5ZXJSZ\
XZpZXcSKAoIcG9zaXRpb24YBCABKAsyFi5zdG9uZXdpc2UudjEuUG9zaXRpb24SJgoHb3V0Y29tZRgFIAEoCzIVLnN0b25ld2lzZS52MS5PdXRjb21lEi0KDGlsbGVnYWxfbW92ZRgGIAEoCzIXLnN0b25ld2lzZ\
S52MS5JdGVtRXJyb3IiowEKEUNob29zZU1vdmVSZXF1ZXN0EiAKBGdhbWUYASABKAsyEi5zdG9uZXdpc2UudjEuR2FtZRIhCgVtb3ZlcxgCIAMoCzISLnN0b25ld2lzZS52MS5Nb3ZlEhUKCHN0cmVuZ3RoGAMgA\
SgNSACIAQESDAoEc2VlZBgEIAEoBBIXCg9pbmNsdWRlX2RldGFpbHMYBSABKAhCCwoJX3N0cmVuZ3RoIkAKEkNob29zZU1vdmVSZXNwb25zZRIqCgZjaG9pY2UYASABKAsyGi5zdG9uZXdpc2UudjEuTW92ZUFuY\
Wx5c2lzIkEKEUJhdGNoU29sdmVSZXF1ZXN0EiwKCHJlcXVlc3RzGAEgAygLMhouc3RvbmV3aXNlLnYxLlNvbHZlUmVxdWVzdCJAChJCYXRjaFNvbHZlUmVzcG9uc2USKgoHcmVzdWx0cxgBIAMoCzIZLnN0b25ld\
2lzZS52MS5CYXRjaFJlc3VsdCJyCgtCYXRjaFJlc3VsdBIvCghzb2x1dGlvbhgBIAEoCzIbLnN0b25ld2lzZS52MS5Tb2x2ZVJlc3BvbnNlSAASKAoFZXJyb3IYAiABKAsyFy5zdG9uZXdpc2UudjEuSXRlbUVyc\
m9ySABCCAoGcmVzdWx0IkUKE0JhdGNoRXhwbGFpblJlcXVlc3QSLgoIcmVxdWVzdHMYASADKAsyHC5zdG9uZXdpc2UudjEuRXhwbGFpblJlcXVlc3QiRAoUQmF0Y2hFeHBsYWluUmVzcG9uc2USLAoHcmVzdWx0c\
xgBIAMoCzIbLnN0b25ld2lzZS52MS5FeHBsYWluUmVzdWx0InkKDUV4cGxhaW5SZXN1bHQSNAoLZXhwbGFuYXRpb24YASABKAsyHS5zdG9uZXdpc2UudjEuRXhwbGFpblJlc3BvbnNlSAASKAoFZXJyb3IYAiABK\
AsyFy5zdG9uZXdpc2UudjEuSXRlbUVycm9ySABCCAoGcmVzdWx0IkMKEkJhdGNoUmV2aWV3UmVxdWVzdBItCghyZXF1ZXN0cxgBIAMoCzIbLnN0b25ld2lzZS52MS5SZXZpZXdSZXF1ZXN0IkIKE0JhdGNoUmV2a\
WV3UmVzcG9uc2USKwoHcmVzdWx0cxgBIAMoCzIaLnN0b25ld2lzZS52MS5SZXZpZXdSZXN1bHQicgoMUmV2aWV3UmVzdWx0Ei4KBnJldmlldxgBIAEoCzIcLnN0b25ld2lzZS52MS5SZXZpZXdSZXNwb25zZUgAE\
igKBWVycm9yGAIgASgLMhcuc3RvbmV3aXNlLnYxLkl0ZW1FcnJvckgAQggKBnJlc3VsdCLlAwoPR2VuZXJhdGVSZXF1ZXN0EgwKBGtpbmQYASABKAkSFQoIbWF4X3Rha2UYAiABKA1IAIgBARIOCgZsZW5ndGgYA\
yABKA0SEQoJbWluX3ZhbHVlGAQgASgSEhEKCW1heF92YWx1ZRgFIAEoEhIMCgRzZWVkGAYgASgEEhMKC3N0YXJ0X2luZGV4GAcgASgEEhIKBWNvdW50GAggASgNSAGIAQESJAoGd2lubmVyGAkgASgOMhQuc3Rvb\
mV3aXNlLnYxLldpbm5lchIUCgxncmVlZHlfZmFpbHMYCiABKAgSGAoQdW5pcXVlX2Jlc3RfbW92ZRgLIAEoCBImCgVydWxlcxgMIAEoCzIXLnN0b25ld2lzZS52MS5UYWtlUnVsZXMSGQoRbWluX2dyZWVkeV9yZ\
WdyZXQYDSABKAQSKwoKcGlsZV9ydWxlcxgOIAEoCzIXLnN0b25ld2lzZS52MS5QaWxlUnVsZXMSDAoEbmFtZRgPIAEoCRIYChBvbmVfd2lubmluZ19tb3ZlGBAgASgIEhQKDGdyZWVkeV9sb3NlcxgRIAEoCBIPC\
gdwcm9ibGVtGBIgASgJEhQKDG1heF9hdHRlbXB0cxgTIAEoDUILCglfbWF4X3Rha2VCCAoGX2NvdW50IjkKEEdlbmVyYXRlUmVzcG9uc2USJQoHcHV6emxlcxgBIAMoCzIULnN0b25ld2lzZS52MS5QdXp6bGUih\
gEKBlB1enpsZRISCgVpbmRleBgBIAEoBEgAiAEBEiAKBGdhbWUYAiABKAsyEi5zdG9uZXdpc2UudjEuR2FtZRItCghzb2x1dGlvbhgDIAEoCzIbLnN0b25ld2lzZS52MS5Tb2x2ZVJlc3BvbnNlEg0KBWlucHV0G\
AQgASgJQggKBl9pbmRleCISChBMaXN0R2FtZXNSZXF1ZXN0IqMBChFMaXN0R2FtZXNSZXNwb25zZRIlCgVnYW1lcxgBIAMoCzIWLnN0b25ld2lzZS52MS5HYW1lSW5mbxIPCgd2ZXJzaW9uGAIgASgJEisKCHByb\
2JsZW1zGAMgAygLMhkuc3RvbmV3aXNlLnYxLlByb2JsZW1JbmZvEikKB3NjcmlwdHMYBCADKAsyGC5zdG9uZXdpc2UudjEuU2NyaXB0SW5mbyLDAQoKU2NyaXB0SW5mbxIMCgRuYW1lGAEgASgJEg0KBXRpdGxlG\
AIgASgJEg0KBXJ1bGVzGAMgASgJEhQKDHBsYXllcl9jb3VudBgEIAEoDRInCgZpbnB1dHMYBSADKAsyFy5zdG9uZXdpc2UudjEuSW5wdXRJbmZvEiMKB2V4YW1wbGUYBiABKAsyEi5zdG9uZXdpc2UudjEuR2FtZ\
RIOCgZhbnN3ZXIYByABKAkSFQoNZXhhbXBsZV9pbnB1dBgIIAEoCSKMAQoJSW5wdXRJbmZvEgwKBG5hbWUYASABKAkSJAoGdmFsdWVzGAIgASgLMhQuc3RvbmV3aXNlLnYxLkJvdW5kcxIlCgdsZW5ndGhzGAMgA\
SgLMhQuc3RvbmV3aXNlLnYxLkJvdW5kcxIkCgZjb3VudHMYBCABKAsyFC5zdG9uZXdpc2UudjEuQm91bmRzIkIKBkJvdW5kcxISCgVsZWFzdBgBIAEoEkgAiAEBEhEKBG1vc3QYAiABKBJIAYgBAUIICgZfbGVhc\
3RCBwoFX21vc3QigAIKCEdhbWVJbmZvEgwKBGtpbmQYASABKAkSDQoFdGl0bGUYAiABKAkSDQoFcnVsZXMYAyABKAkSDwoHYWxpYXNlcxgEIAMoCRIUCgxwbGF5ZXJfY291bnQYBSABKA0SIwoHZXhhbXBsZRgGI\
AEoCzISLnN0b25ld2lzZS52MS5HYW1lEigKBmxpbWl0cxgHIAEoCzIYLnN0b25ld2lzZS52MS5HYW1lTGltaXRzEicKCHZhcmlhbnRzGAggAygLMhUuc3RvbmV3aXNlLnYxLlZhcmlhbnQSKQoHb3B0aW9ucxgJI\
AMoCzIYLnN0b25ld2lzZS52MS5PcHRpb25JbmZvIk4KCk9wdGlvbkluZm8SDAoEbmFtZRgBIAEoCRITCgtwbGFjZWhvbGRlchgCIAEoCRIMCgRoZWxwGAMgASgJEg8KB2Nob2ljZXMYBCADKAkiKQoKR2FtZU9wd\
GlvbhIMCgRuYW1lGAEgASgJEg0KBXZhbHVlGAIgASgJIpsBCgtQcm9ibGVtSW5mbxIMCgRuYW1lGAEgASgJEg0KBXRpdGxlGAIgASgJEgwKBGtpbmQYAyABKAkSKQoHb3B0aW9ucxgEIAMoCzIYLnN0b25ld2lzZ\
S52MS5HYW1lT3B0aW9uEg8KB2V4YW1wbGUYBSADKBISDgoGYW5zd2VyGAYgASgJEhUKDWV4YW1wbGVfaW5wdXQYByABKAkiKgoHVmFyaWFudBINCgVhbGlhcxgBIAEoCRIQCghtYXhfdGFrZRgCIAEoDSJMCgpHY\
W1lTGltaXRzEhIKCm1heF9sZW5ndGgYASABKA0SFwoPbWF4X2xvbmdfbGVuZ3RoGAIgASgNEhEKCWxvbmdfcm93cxgDIAEoCSKpAQoPUmVhZEdhbWVSZXF1ZXN0EgwKBG5hbWUYASABKAkSKQoHb3B0aW9ucxgCI\
AMoCzIYLnN0b25ld2lzZS52MS5HYW1lT3B0aW9uEhAKA3JvdxgDIAEoCUgAiAEBEhMKC2NvdW50X2ZpcnN0GAQgASgIEg4KBmNvbHVtbhgFIAEoCRINCgVtb3ZlcxgGIAEoCRIPCgdwcm9ibGVtGAcgASgJQgYKB\
F9yb3cirgEKEFJlYWRHYW1lUmVzcG9uc2USIAoEZ2FtZRgBIAEoCzISLnN0b25ld2lzZS52MS5HYW1lEiEKBW1vdmVzGAIgAygLMhIuc3RvbmV3aXNlLnYxLk1vdmUSDQoFbm90ZXMYAyADKAkSMAoMcHJlc2Vud\
GF0aW9uGAQgASgLMhouc3RvbmV3aXNlLnYxLlByZXNlbnRhdGlvbhIUCgxqdWRnZV9vdXRwdXQYBSABKAkirgEKDFByZXNlbnRhdGlvbhINCgV0aXRsZRgBIAEoCRINCgVydWxlcxgCIAEoCRIQCghub3RhdGlvb\
hgDIAEoCRIOCgZsZWdlbmQYBCABKAkSEQoEcmluZxgFIAEoCEgAiAEBEhoKDWNvdW50c19wb2ludHMYBiABKAhIAYgBARIUCgx0YWJsZV9sZWdlbmQYByABKAlCBwoFX3JpbmdCEAoOX2NvdW50c19wb2ludHMyk\
wcKD0FuYWx5c2lzU2VydmljZRJFCgVTb2x2ZRIaLnN0b25ld2lzZS52MS5Tb2x2ZVJlcXVlc3QaGy5zdG9uZXdpc2UudjEuU29sdmVSZXNwb25zZSIDkAIBEksKB0V4cGxhaW4SHC5zdG9uZXdpc2UudjEuRXhwb\
GFpblJlcXVlc3QaHS5zdG9uZXdpc2UudjEuRXhwbGFpblJlc3BvbnNlIgOQAgESSgoGUmVwbGF5Ehsuc3RvbmV3aXNlLnYxLlJlcGxheVJlcXVlc3QaHC5zdG9uZXdpc2UudjEuUmVwbGF5UmVzcG9uc2UiA5ACA\
TABEkgKBlJldmlldxIbLnN0b25ld2lzZS52MS5SZXZpZXdSZXF1ZXN0Ghwuc3RvbmV3aXNlLnYxLlJldmlld1Jlc3BvbnNlIgOQAgESVAoKQ2hvb3NlTW92ZRIfLnN0b25ld2lzZS52MS5DaG9vc2VNb3ZlUmVxd\
WVzdBogLnN0b25ld2lzZS52MS5DaG9vc2VNb3ZlUmVzcG9uc2UiA5ACARJUCgpCYXRjaFNvbHZlEh8uc3RvbmV3aXNlLnYxLkJhdGNoU29sdmVSZXF1ZXN0GiAuc3RvbmV3aXNlLnYxLkJhdGNoU29sdmVSZXNwb\
25zZSIDkAIBElwKDEJhdGNoRXhwbGFpbhIhLnN0b25ld2lzZS52MS5CYXRjaEV4cGxhaW5SZXF1ZXN0GiIuc3RvbmV3aXNlLnYxLkJhdGNoRXhwbGFpblJlc3BvbnNlIgOQAgEwARJZCgtCYXRjaFJldmlldxIgL\
nN0b25ld2lzZS52MS5CYXRjaFJldmlld1JlcXVlc3QaIS5zdG9uZXdpc2UudjEuQmF0Y2hSZXZpZXdSZXNwb25zZSIDkAIBMAESTgoIR2VuZXJhdGUSHS5zdG9uZXdpc2UudjEuR2VuZXJhdGVSZXF1ZXN0Gh4uc\
3RvbmV3aXNlLnYxLkdlbmVyYXRlUmVzcG9uc2UiA5ACARJRCglMaXN0R2FtZXMSHi5zdG9uZXdpc2UudjEuTGlzdEdhbWVzUmVxdWVzdBofLnN0b25ld2lzZS52MS5MaXN0R2FtZXNSZXNwb25zZSIDkAIBEk4KC\
FJlYWRHYW1lEh0uc3RvbmV3aXNlLnYxLlJlYWRHYW1lUmVxdWVzdBoeLnN0b25ld2lzZS52MS5SZWFkR2FtZVJlc3BvbnNlIgOQAgFChgEKEGNvbS5zdG9uZXdpc2UudjFCFEFuYWx5c2lzU2VydmljZVByb3RvU\
AFaJnN0b25ld2lzZS9nZW4vc3RvbmV3aXNlL3YxO3N0b25ld2lzZXYxogIDU1dYqgIMU3RvbmV3aXNlLlYxygIMU3RvbmV3aXNlXFYx6gINU3RvbmV3aXNlOjpWMWIGcHJvdG8z",[wu,Hn,xu]);var Dr=me(Iu,2);var $t=su(Iu,0);var Be=class{constructor(t){this.value=t}value;listeners=new Set;set(t){this.value=t;for(let n of[...this.listeners])n()}listen(t){return this.listeners.add(t),
()=>{this.listeners.delete(t)}}};function q(e){let[,t]=k(e.value);return X(()=>e.listen(()=>t(e.value)),[e]),e.value}var Nu="stonewise-token",dt=new Be(0);function Wr(){dt.set(dt.value+1)}function _u(e){try{return e(sessionStorage)}catch{return}}var Xr=_u(e=>e.getItem(Nu))??"";
function Kt(){return Xr!==""}function Au(e){Xr=e,_u(t=>t.setItem(Nu,e)),Wr()}var qp=e=>t=>(Kt()&&t.header.set("authorization",`Bearer ${Xr}`),e(t)),gt=new URL("\
.",location.href),F=kr($t,Pr({baseUrl:gt.href,useBinaryFormat:!0,interceptors:[qp]}));function Ie(e){let[t,n]=k(),[o,r]=k(),s=q(dt),i=e!==void 0&&t?.question===e;return X(()=>{if(!e||i)return;let a=new AbortController,{signal:u}=a;return e(u).then(
l=>u.aborted||n({question:e,value:l}),l=>u.aborted||r({question:e,attempts:s,error:l})),()=>a.abort()},[e,i,s]),{value:i?t.value:void 0,error:o?.question===e&&o?.
attempts===s?o.error:void 0}}function N(e){if(e===void 0)throw new Error("the server's reply is incomplete");return e}var Zr=["explore","table","play"],se={game:"",options:[],row:void 0,problem:"",input:void 0},Tu=70,ef=["view","game","problem","row","input","moves","you","stre\
ngth","puzzle","cells"],tf=1e6,$r=e=>e.split(/[\s,;]+/).filter(Boolean),Ne=e=>e.replaceAll("_","-"),Qe=e=>e.map(t=>t.join(",")).join("/");function Kr(){let e=new URLSearchParams(
(typeof history.state=="string"?history.state:location.hash).slice(1)),t=e.get("strength")??"";return{view:Zr.find(n=>n===e.get("view"))??"explore",game:e.get("\
game")??"",problem:e.get("problem")??"",options:[...e].filter(([n])=>!ef.includes(n)).map(([n,o])=>({name:n,value:o})),row:e.get("row")??void 0,input:e.get("inp\
ut")??void 0,moves:$r(e.get("moves")??""),second:e.get("you")==="second",strength:/^(100|\d\d?)$/.test(t)?Number(t):Tu,puzzle:e.has("puzzle"),totals:e.get("cell\
s")==="totals"}}function nf(e){let t=new URLSearchParams;e.view!=="explore"&&t.set("view",e.view),e.game&&t.set("game",e.game),e.problem&&t.set("problem",e.problem);
for(let{name:n,value:o}of e.options)t.append(n,o);return e.second&&t.set("you","second"),e.strength!==Tu&&t.set("strength",String(e.strength)),e.puzzle&&t.set("\
puzzle","1"),e.totals&&t.set("cells","totals"),e.row!==void 0&&t.set("row",e.row),e.input!==void 0&&t.set("input",e.input),e.moves.length>0&&t.set("moves",e.moves.
join(",")),`#${t.toString().replace(/%(2C|2F|40)/g,decodeURIComponent)}`}function Yr(e,t){let n=nf(e),o=n===(history.state??location.hash)?"replaceState":t;n.length<=
tf?history[o](null,"",n):history[o](n,"","#")}function Ru(){return typeof history.state=="string"?void 0:location.href}function Mu(e,t){let n=({game:o,options:r,
problem:s})=>JSON.stringify([o,r,s]);return n(e)===n(t)&&e.row===t.row&&e.input===t.input}var zr=["Games","Game files","Public problems"],Oe=class extends Error{};function pe(e){let t=e?.kind;return t?.case==="scripted"?t.value.rows.map(({values:n})=>n):
[t?.value?.values??[]]}function ku(e){let t=(s,i,a)=>({name:s,title:i,kind:a?.kind.case,example:{...se,game:s,row:Qe(pe(a))}}),n=e.games.map(({kind:s,title:i,example:a,
options:u})=>({...t(Ne(s),i,a),group:"Games",options:u,inputs:[]})),o=e.scripts.map(({name:s,title:i,example:a,inputs:u})=>({...t(s,i,a),group:"Game files",options:[],
inputs:u})),r=[...e.problems,...e.scripts].filter(({exampleInput:s})=>s).map(({name:s,title:i,answer:a,exampleInput:u})=>{let l={...se,problem:s,input:u.trimEnd()};
return{group:"Public problems",name:s,title:i,answer:a,example:l,options:[],inputs:[]}});return{listed:e,entries:[...n,...o,...r]}}function Fe({entries:e},{game:t,
problem:n}){return e.find(({example:o})=>o.game===Ne(t)&&o.problem===n)}function Jr({entries:e},{kind:t}){let n=o=>t.case!=="scripted"||o.name===t.value.name;return N(
e.find(o=>o.kind===t.case&&n(o)))}function Cu(e,{game:t,options:n,row:o,problem:r,input:s,moves:i}){if(!r)return{...se,game:t||N(e.entries[0]).name,options:n,row:o};
let a=Fe(e,{game:"",problem:r});if(!a)throw new Oe(`This server has no problem named \u201C${r}\u201D. Choose one from the list under Game.`);if(s!==void 0)return{
...a.example,input:s};if(t)return{...se,game:t,options:n,row:o};let u=e.listed.problems.find(({name:l})=>l===r);return o===void 0&&!(u&&i.length>0)?a.example:u?
{...se,game:Ne(u.kind),options:u.options.map(({name:l,value:m})=>({name:Ne(l),value:m})),row:o??Qe([u.example])}:{...se,game:r,row:o}}var ye=e=>e<0n?-e:e,Qn=e=>e.reduce((t,n)=>n>t?n:t,0n);function Qr(e){return e.split("/").map(t=>t.replaceAll(","," "))}var jr=e=>e.map(t=>t.trim()||"[]").join("\
 / ");function Hr({game:e,options:t,row:n,problem:o,input:r}){return o?{problem:o,row:r}:{name:e,options:t,row:n===void 0?void 0:jr(Qr(n))}}async function qr(e,t,n){
let o=Fe(e,t);if(!t.problem&&t.row===void 0){let{example:l}=o??Jr(e,N((await F.readGame(Hr(t),{signal:n})).game));return qr(e,{...t,row:l.row},n)}let r=await F.
readGame(Hr(t),{signal:n}),s=N(r.game),{kind:i}=s,{playerCount:a}=N(i.case==="scripted"?e.listed.scripts.find(({name:l})=>l===i.value.name):e.listed.games.find(
({example:l})=>l?.kind.case===i.case)),u=i.case==="scripted"?[]:N(pe(s)[0]);return{written:t,entry:o??Jr(e,s),game:s,presentation:N(r.presentation),shape:i.case===
"scripted"||i.case==="piles"?"numbers":"row",isSolitaire:a===1,values:u,heaviest:Qn(u.map(ye)),judgeOutput:r.judgeOutput.trimEnd(),notes:t.problem?r.notes:[],knownMoves:new Map}}
async function Ou(e,t,n){if(t.some(o=>!e.knownMoves.has(o))){let o={...Hr({...e.written,row:void 0}),moves:t.join(" ")},{moves:r}=await F.readGame(o,{signal:n});
t.forEach((s,i)=>e.knownMoves.set(s,N(r[i])))}return t.map(o=>N(e.knownMoves.get(o)))}var fe=new Be(void 0);function jn({game:e,problem:t,options:n,row:o="",input:r},s){let i=Qr(o),a=Math.max(0,(s?.inputs.length??0)-1),u=r===void 0?[...i.slice(0,
a),i.slice(a).join(`
`)]:[r];return{game:e,problem:t,options:n,texts:u,countFirst:!1,column:""}}function es(e,t){let n=(o,r)=>o.trim()===t.texts[r]?.trim();return JSON.stringify(e.options)===
JSON.stringify(t.options)&&e.texts.every(n)}var of=120,ts=16,ns=2e3;async function Lu(e,t,n){let o=await Ou(e,t,n),r={game:e.game,moves:o,includeDetails:!0},s=o.length>0&&o.length<=ns,[i,a]=await Promise.
all([F.explain({...r,maxMoves:of,maxRounds:ts},{signal:n}),s?F.review(r,{signal:n}):void 0]),[u,l]=[N(i.position),N(i.outcome)];for(let f of[...i.moves,...i.line])
e.knownMoves.set(G(f).notation,N(f.move));let m=a?.rounds.map(f=>N(f.round))??[];return{setup:e,written:t,moves:o,position:u,outcome:l,explanation:i,review:a,played:m}}
function G(e){return N(e.detail)}function qn({rounds:e,outcome:t}){let n=[N(t?.value)];for(let{round:o,regret:r=0n}of e.toReversed())n.push(N(n.at(-1))+(o?.player===
2?-r:r));return n.reverse()}var A=new Be({address:Kr(),notes:[]}),eo,Yt=[],Le=e=>A.set({...A.value,...e}),to={action:void 0,error:void 0,opening:void 0};async function rf(e,t,n){A.value.catalogue||
Le({catalogue:ku(await F.listGames({},{signal:n}))});let{notes:o=[],...r}=await e.change(A.value,n),s={...A.value.address,...r},i=N(A.value.catalogue),[a,u]=[Cu(
i,s),A.value.study?.setup],l=u&&Mu(u.written,a)?u:await qr(i,a,n);n.throwIfAborted(),Le({opening:l});let m=await Lu(l,s.moves,n);n.throwIfAborted();let f={...A.
value.address,...r,...l.written};Yr(f,e.step??"pushState");let h=e.source==="form"||l!==u;h&&fe.value===t&&fe.set(void 0),Le({...to,address:f,study:m,notes:h?[...o,
...l.notes]:A.value.notes})}function no(e){eo?.abort(),eo=new AbortController;let{signal:t}=eo,n=A.value.action?.source==="link"&&e.source!=="link";Le({...to,action:e,
study:n?void 0:A.value.study}),rf(e,fe.value,t).then(()=>{let o=Yt.shift();o&&no(o)},o=>{t.aborted||(Yt=[],Le({error:o,study:e.source==="link"?void 0:A.value.study}))})}
function oe(e){Yt=[],no(e)}var Pe=({action:e,error:t})=>e!==void 0&&t===void 0;function Gu(e){Pe(A.value)?Yt.push(e):no(e)}function oo(){eo?.abort(),Yt=[],A.value.
action?.source==="form"&&fe.set(void 0),Le(to)}function os(){A.value.action?.source==="typed move"&&!Pe(A.value)&&Le(to)}function ht(e,t){os();let n={...A.value.
address,...e};Yr(n,t),Le({address:n})}function zt(e={}){fe.set(void 0),Le({address:Kr()}),oe({name:"open this address",source:"link",step:"replaceState",change:()=>e})}
addEventListener("popstate",()=>zt());dt.listen(()=>A.value.action&&!Pe(A.value)&&no(A.value.action));function ve(e,t,n){let{notation:o}=G(t);oe({name:`play ${o}`,source:"view",step:n,change:()=>({moves:[...e.written,o]})})}function _e(e){let t=e.length>0?`go to\
 move ${e.length}`:"go to the start";oe({name:t,source:"view",change:()=>({moves:e})})}function qe(e){let[t,n]=k(),o=t?.owner===e?t?.pointed:void 0;return[o,r=>r===o||n({owner:e,pointed:r})]}var M=(e=0n)=>String(e).replace("-","\u2212"),ro=(e=0n)=>e<0n?M(e):`+${e}`,Y=e=>e.charAt(0).toUpperCase()+e.slice(1),Ge=e=>Y(e)+(/[.?!]$/.test(e)?"":".");function te(e,t){
return`${e.toLocaleString("en")} ${t}${e===1?"":"s"}`}var so=e=>e===2**32-1?"billions of moves":te(e,"move"),de=(e,t)=>e.length>t?`${e.slice(0,t)}\u2026`:e,J=e=>e===
2?"second":"first";function io(e,t){return t===(e===2?2:1)}function Jt(e,t=0n){return e.presentation.countsPoints?` by ${ye(t)}`:""}function bt(e,{value:t,winner:n}){
return e.isSolitaire?`the score is ${M(t)}`:n===3?"it is a draw":`the ${n===1?"first":"second"} player wins${Jt(e,t)}`}function Ve(e,t=0n){return e.presentation.
countsPoints?`, for ${M(t)} point${t===1n?"":"s"}`:""}var Ae=e=>e.map(t=>t.map(M).join(" ")||"none").join(" / ");function De({after:e}){let t=e?.rows.map(({values:n})=>n)??
[];return t.length>0?`, leaving ${de(Ae(t),40)}`:""}function Uu({minTake:e=1,maxTake:t},n){if(t!==void 0)return`${n&&`${n}: `}may take ${e===t?t:`${e} to ${t}`}`}
var sf=new Intl.Collator("en",{numeric:!0}),yt=(e,t)=>sf.compare(e,t);var af=Symbol.for("pv"),uf=0;function c(e,t,n,o,r,s){t||(t={});var i,a,u=t;if("ref"in u&&typeof e!="function")for(a in u={},t)a=="ref"?i=t[a]:u[a]=t[a];var l={type:e,props:u,key:n,ref:i,__k:null,
__:null,__b:0,__e:null,__c:null,constructor:af,__v:--uf,__i:-1,__u:0};return(r||s)&&(l.__source=r,l.__self=s),V.vnode&&V.vnode(l),l}function ao({study:{setup:e,position:t,explanation:n},names:o=["First player","Second player"]}){return c("dl",{class:"scores",children:t.scores.map((r,s)=>{let i=s===
0?1:2,a=!e.isSolitaire&&t.toMove===i;return c("div",{class:`${J(i)} ${a?"to-move":""}`,children:[c("dt",{children:e.isSolitaire?"Score so far":o[s]}),c("dd",{children:[
e.presentation.countsPoints&&c("b",{children:M(r)})," ",a&&c("small",{children:Uu(t,n.namedLimit)??"to move"})]})]},i)})})}function Se(){let e=ue(null),[t,n]=k(0);return X(()=>{let o=()=>n(e.current?.clientWidth??0),r=new ResizeObserver(o);return e.current&&r.observe(e.current),o(),
()=>r.disconnect()},[]),[e,t]}var ss=6,Bu=e=>({start:e?.start??0,end:e?.end??0});function et(e,t,n,o=[]){let r=t.groups.map(({stones:s,role:i,sum:a})=>({...Bu(s),role:i,sum:a}));return{setup:e,
groups:r,leftmostValue:t.leftmostValue,mover:n,played:o}}function uo({setup:e,position:t,explanation:n,played:o},r){if(r)return et(e,r,t.toMove,o);let s=[{...Bu(
t.remaining),role:1}].filter(({start:i,end:a})=>i<a);return{setup:e,groups:s,leftmostValue:n.leftmostValue,mover:t.toMove,played:o}}function co(e,t,n){let{start:o=0,
end:r=0}=e??{};return(t-o+n)%n<r-o}function We(e){return e.groups.reduce((t,{start:n,end:o})=>t+o-n,0)}function Ht(e){return e.setup.presentation.ring===!0&&We(
e)<e.setup.values.length}function lo({played:e,setup:t},{index:n,group:o}){let r=o?void 0:e.find(({removed:s})=>co(s,n,t.values.length));return r?.detail?.groups.
some(({role:s})=>s===3)?r.player:0}function Fu({setup:{values:e},groups:t,leftmostValue:n},o,r){let s=o%e.length;return{index:s,group:r,value:(s===t[0]?.start?n:
void 0)??e[s]??0n}}function mo(e){let{values:t}=e.setup;return t.map((n,o)=>Fu(e,o,e.groups.find(r=>co(r,o,t.length))))}function Qt(e,t){let n=We(e);return e.groups.
flatMap((o,r)=>{let s=(f,h)=>Array.from({length:h},(p,d)=>Fu(e,f+d,o)),i=o.end-o.start,a=r===0?Math.floor(t/2):Math.ceil(t/2),u=Math.max(a,t-(n-i));if(i<=u)return s(
o.start,i);let[l,m]=[Math.ceil((u-1)/2),Math.floor((u-1)/2)];return[...s(o.start,l),{hidden:i-l-m,group:o},...s(o.end-m,m)]})}var Te=.64,cf=4,Du=136,po=15,Pu=13,lf=12,[mf,pf]=[250,380],ff=26,df=60,is=18;function as({setup:e,leftmostValue:t=0n}){return e.presentation.countsPoints?(Math.
max(String(e.heaviest).length,String(ye(t)).length)+1)*Te:0}function Wu(e,t,n=1/0){let o=Math.min(Math.min(t,Du)*.45,n);return{slot:t,radius:o,font:Math.min(Math.
max(o*.66,po),(t-10)/as(e))}}function fo(e,t,n=!1){let o=as(e),r=Math.max(38,o*(o>8?lf:po)+10),s=e.setup.presentation.ring===!0;return(s?gf(e,t,r):void 0)??hf(e,
t,r,n||s)}function gf(e,t,n){let o=e.setup.values.length,r=Math.sin(Math.PI/Math.max(o,9)),s=Math.min(t,pf,Math.max(mf,Math.ceil(n*(1+r)/r)+1)),i=s*r/(1+r);return o<
3||i<n?void 0:{shape:"ring",placed:mo(e).map((u,l)=>{let[m,f]=[2*Math.PI*l/o,(s-i)/2];return{item:u,x:t/2+f*Math.sin(m),y:s/2-f*Math.cos(m)}}),width:t,height:s,
hasIndexes:!0,...Wu(e,i)}}function hf(e,t,n,o){let r=v=>Math.max(1,Math.floor(t/v)),s=r(n)*cf,i=e.setup.values.length<=s&&!Ht(e),a=o||!i,u=r(i?n:Math.max(n,64)),
l=We(e),m=l<=s?l:u*Math.ceil(ss/u),f=i?mo(e):Qt(e,m),h=Math.max(1,Math.ceil(f.length/u)),p=Math.max(1,Math.ceil(f.length/h)),d=Wu(e,Math.min(Math.max(Du,n*1.3),
t/p),h>1?ff:1/0),[b,y]=[(t-p*d.slot)/2,2*d.radius+df+(a?is:0)];return{shape:"row",placed:f.map((v,E)=>({item:v,x:b+(E%p+.5)*d.slot,y:Math.floor(E/p)*y+d.radius+
2})),width:t,height:h*y,hasIndexes:a,...d}}function Xu(e,t){let n=Math.max(e.setup.presentation.countsPoints?30:17,as(e)*Pu+6),o=Math.floor(t/n);if(o<Math.min(ss,
We(e)))return;let s=e.setup.values.length<=o&&!Ht(e)?mo(e):Qt(e,Math.min(o,16)),i=s.map((u,l)=>({item:u,x:(l+.5)*n,y:14})),a=Math.min(13,n/2-1);return{shape:"st\
rip",placed:i,width:s.length*n,height:28,slot:n,radius:a,font:Pu,hasIndexes:!1}}var[bf,yf,us]=[52,150,3],[vf,Sf,Ef,wf]=[54,18,22,140],xf=10;function $u(e){return e?.kind.case==="reduce"?e.kind.value.pile:e?.kind.case==="named"?Number(e.kind.
value.name.split("@")[1]):void 0}var Ku=e=>e?.kind.case==="reduce"?e.kind.value.count:void 0;function Yu(e,t){let{pile:n,count:o}=t.closest("[data-count]")?.dataset??
{};return e.find(({move:r})=>o&&String($u(r))===n&&String(Ku(r))===o)}var cs=e=>Math.max(1,Math.ceil(Number(e)/xf)),If=(e,t)=>cs(t)*Sf<=e-12;function zu(e,t){let n=Math.
max(1,Math.ceil(Number(e)/cs(e)));return{levels:n,height:Math.min(Ef,t/n)}}function Zu({index:e,size:t,taken:n,slot:o,tallest:r,maxHeight:s}){let[i,{height:a}]=[
cs(r),zu(r,s)],u=Math.min(vf,(o-12)/i);return Array.from({length:Number(t)},(l,m)=>{let f=t-BigInt(m),[h,p]=[(m%i-i/2)*u,-(Math.floor(m/i)+1)*a];return c("g",{class:f<=
n?"stone scored":"stone","data-pile":e,"data-count":String(f),children:c("rect",{class:"body",x:h+1,y:p+1,width:u-2,height:a-2,rx:a/2})},m)})}function Nf({size:e,
taken:t,slot:n,tallest:o,maxHeight:r}){let s=Math.min(n-16,80),i=(u,l,m)=>{let f=Math.max(4,r*Number(u)/Number(o));return u>0n&&c("g",{class:m,children:c("rect",
{class:"body",x:-s/2,y:l,width:s,height:f,rx:6})})},a=-Math.max(4,r*Number(e)/Number(o));return c(U,{children:[i(e,a,"stone"),i(t,a,"stone scored")]})}function Ju({
rows:[e=[]],nimValues:t,marked:n},o){let r=Qn(e),s=String(r).length,i=s>6?13:20,a=t.length>0?(String(Qn(t)).length+4)*Te*13:0,u=Math.max(1,Math.floor(o/Math.max(
bf,s*Te*i+10,a))),l=$u(n),m=Math.floor((l??0)/(u*us))*u*us,f=e.slice(m,m+u*us),h=Math.ceil(f.length/u),p=Math.ceil(f.length/h),d=Math.min(Math.max(yf,o/u),o/p),
b=If(d,r)?Zu:Nf,y=wf/h,{levels:S,height:v}=zu(r,y),E=(b===Zu?S*v:y)+4,I=E+(t.length>0?74:56),x=f.length<e.length,w=f.map((W,P)=>{let $=m+P,Z=(o-p*d)/2+(P%p+.5)*
d,R=$===l?Ku(n)??0n:0n;return c("g",{transform:`translate(${Z} ${Math.floor(P/p)*I+E})`,children:[c(b,{index:$,size:W,taken:R,slot:d,tallest:r,maxHeight:y}),c("\
path",{class:$===l?"bracket":"ground",d:`M${6-d/2} 3H${d/2-6}`}),c("text",{class:$===l?"sum":"",y:21,"font-size":i,children:String(W)}),c("text",{class:"tag",y:42,
children:["pile ",$]}),t.length>0&&c("text",{class:"tag nim",y:60,children:["nim ",String(t[$])]})]},$)});return{height:h*I+(x?24:0),picture:c("g",{class:"label\
s",children:[w,x&&c("text",{class:"tag",x:o/2,y:h*I+10,children:[f.length," of ",te(e.length,"pile")," are drawn"]})]})}}var[_f,ls,ms,Af,Tf]=[19,42,52,38,64],ps=8,Rf=300;function Mf(e,t){let n=e.slice(0,ps),o=n.flat().reduce((p,d)=>Math.max(p,String(d).length),1),r=o>6?13:_f,s=Math.
max(Af,o*Te*r+18),i=Math.max(3,Math.floor(t/s)),a=Math.min(i,Math.max(1,...n.map(p=>p.length))),u=Math.min(Math.max(Tf,s),t/a),l=(t-a*u)/2,m=n.map((p,d)=>{let[b,
y]=[Math.ceil((i-1)/2),Math.floor((i-1)/2)],S=p.length<=i?p:[...p.slice(0,b),"\u2026",...p.slice(-y)];return(S.length>0?S:["none"]).map((v,E)=>c("g",{class:"sto\
ne",transform:`translate(${l+(E+.5)*u} ${(d+.5)*ms})`,children:[typeof v=="bigint"&&c("rect",{class:"body",x:3-u/2,y:-ls/2,width:u-6,height:ls,rx:ls/2}),c("text",
{class:typeof v=="bigint"?"":"gap","font-size":typeof v=="bigint"?r:14,children:typeof v=="bigint"?M(v):v})]},`${d} ${E}`))}),f=e.length===0?"No numbers are sho\
wn for this position":`and ${e.length-ps} more rows`,h=e.length===0||e.length>ps;return{height:(n.length+Number(h))*ms,picture:c("g",{class:"stones",children:[m,
h&&c("text",{class:"gap",x:t/2,y:(n.length+.5)*ms,"font-size":14,children:f})]})}}function fs(e,t){let{height:n,picture:o}=e.isPiles&&e.rows[0]?.length?Ju(e,t):
Mf(e.rows,t);return{height:n,picture:c("g",{class:J(e.mover),children:o})}}function go({scene:e,picker:t}){let[n,o]=Se(),{height:r,picture:s}=fs(e,o),i=({target:m})=>t&&
Yu(t.moves,m),a=m=>{let f=i(m);f&&t?.onPick(f)},u=e.nimValues.length>0?`. Nim-values: ${e.nimValues.join(" ")}`:"",l=`${e.isPiles?"Piles":"The position"}: ${Ae(
e.rows)}${u}`;return c("div",{class:t?"board pickable":"board",ref:n,children:o>0&&c("svg",{role:"img","aria-label":de(l,Rf),width:o,height:r,onClick:a,onPointerMove:m=>t?.
onPoint(i(m)),onPointerLeave:()=>t?.onPoint(void 0),children:s})})}var kf=40;function Hu({setup:e},t){let[n]=e.presentation.legend.split(/[ ,]/);return{2:"kept",3:n,4:"thrown"}[t]}function Qu({setup:e},t){return e.presentation.
countsPoints?M(t.sum):te(t.end-t.start,"stone")}function ju(e){let t=Qt(e,kf),n=e.groups.map(o=>{let r=t.filter(a=>a.group===o).map(a=>"hidden"in a?`${a.hidden}\
 more`:M(a.value)),s=Hu(e,o.role),i=s?[`${s}, ${Qu(e,o)} in all`]:[];return[...e.setup.presentation.countsPoints?r:[],...i].join(", ")});return[`${te(We(e),"sto\
ne")} in play`,...n].filter(Boolean).join(". ")}function Cf({scene:e,layout:t},n){if("hidden"in n)return`${n.hidden.toLocaleString("en")} more`;let o=lo(e,n);if(o)
return o===1?"1st":"2nd";if(t.shape==="ring"&&Ht(e)&&We(e)>1){let[r=0,s=0]=[e.groups[0]?.start,e.groups.at(-1)?.end];if(n.index===r)return"L";if(n.index===(s-1)%
e.setup.values.length)return"R"}return t.hasIndexes?String(n.index):""}function ho({scene:e,layout:t}){let n=e.groups.filter(s=>s.role!==1),o=t.shape==="ring"?Of:
Lf,r=({x:s,y:i})=>{if(t.shape==="row")return{x:s,y:i+t.radius+16};let[a,u]=[t.width/2-s,t.height/2-i],l=(t.radius+13)/Math.hypot(a,u);return{x:s+a*l,y:i+u*l}};return c(
"g",{class:`labels ${J(e.mover)}`,children:[t.placed.map((s,i)=>c("text",{class:"tag",...r(s),children:Cf({scene:e,layout:t},s.item)},i)),n.map((s,i)=>c(o,{scene:e,
layout:t,group:s,offset:i-(n.length-1)/2},i))]})}function Of({scene:e,layout:t,group:n,offset:o}){return c(qu,{scene:e,layout:t,group:n,x:t.width/2,y:t.height/2-
8+o*46})}function Lf({scene:e,layout:t,group:n}){let o=[],r=t.slot/2-5;t.placed.forEach(({item:i,x:a,y:u},l)=>{if(i.group!==n)return;let[m,f]=[o.at(-1),t.placed[l-
1]];m&&f?.item.group===n&&f.y===u?m.right=a+r:o.push({left:a-r,right:a+r,y:u+t.radius+9+(t.hasIndexes?is:0)})});let s=o.reduce((i,a)=>a.right-a.left>i.right-i.left?
a:i);return c(U,{children:[c("path",{class:n.role===4?"bracket thrown":"bracket",d:o.map(({left:i,right:a,y:u})=>`M${i} ${u}q0 6 6 6H${a-6}q6 0 6 -6`).join("")}),
c(qu,{scene:e,layout:t,group:n,x:(s.left+s.right)/2,y:s.y+21})]})}function qu({scene:e,layout:t,group:n,x:o,y:r}){let s=Qu(e,n);return c("g",{class:n.role===4?"\
weight thrown":"weight",children:[c("text",{class:"sum",x:o,y:r,"font-size":s.length>12?13:s.length>6||t.radius<30?17:22,children:s}),c("text",{class:"tag",x:o,
y:r+19,children:Hu(e,n.role)})]})}var Gf={0:"gone",1:"waiting",2:"scored",3:"scored",4:"thrown"},ec=.56,Vf=.62,Uf=.88;function jt({scene:e,layout:t}){return c("g",{class:`stones ${t.shape} ${J(e.
mover)}`,children:t.placed.map(({item:n,x:o,y:r})=>"hidden"in n?c("text",{class:"gap",x:o,y:r+(t.shape==="row"?t.radius/3:0),"font-size":t.font,children:"\u2026"},
`gap ${n.group.start}`):c(Ff,{scene:e,layout:t,stone:n,x:o,y:r},n.index))})}function Bf({setup:e},t){return!e.presentation.countsPoints||e.heaviest===0n?.8:Math.
min(1,Number(ye(t))/Number(e.heaviest))}function Ff({scene:e,layout:t,stone:n,x:o,y:r}){let s=t.shape==="strip";if(s&&!n.group)return c("circle",{class:"dot",cx:o,
cy:r,r:2});let i=e.setup.presentation.countsPoints?M(n.value):"",a=s?t.radius:Math.max(t.font,t.radius*(ec+(1-ec)*Bf(e,n.value))),u=Math.min(t.slot/2-1,Math.max(
a,i.length*Te*t.font/2+t.font/2)),l=a*Uf,m=n.group?1:Math.min(1,Math.max(Vf,po/t.font)),f=lo(e,n);return c("g",{class:`stone ${Gf[n.group?.role??0]} ${f?`taken ${J(
f)}`:""}`,transform:`translate(${o} ${t.shape==="row"?r+t.radius-l*m:r}) scale(${m})`,"data-index":n.index,children:[t.shape==="row"&&c("ellipse",{class:"shadow",
cy:l,rx:u*.8,ry:3.5}),c("rect",{class:"body",x:-u,y:-l,width:2*u,height:2*l,rx:Math.min(u,a),ry:l}),c("text",{"font-size":t.font,children:i})]})}function Pf({moves:e,suggested:t},n,o){return e.flatMap(s=>{let i=s.move?.kind.case==="split",a=i?[2]:[3,4],{stones:u}=G(s).groups.find(({role:f})=>a.includes(f))??
{},m=i&&G(s).notation===t?.detail?.notation?0:(u?.end??0)-(u?.start??0);return co(u,n,o)?{move:s,rank:m}:[]}).sort((s,i)=>s.rank-i.rank)[0]?.move}function bo({scene:e,
picker:t,indexed:n}){let[o,r]=Se(),s=fo(e,r,n),{length:i}=e.setup.values,a=s.placed.some(({item:m})=>"hidden"in m)?void 0:t,u=({target:m})=>{let f=m.closest(".s\
tone")?.getAttribute("data-index");return a&&f?Pf(a,Number(f),i):void 0},l=m=>{let f=u(m);f&&a?.onPick(f)};return c("div",{class:a?"board pickable":"board",ref:o,
children:r>0&&c("svg",{role:"img","aria-label":ju(e),width:r,height:s.height,onClick:l,onPointerMove:m=>a?.onPoint(u(m)),onPointerLeave:()=>a?.onPoint(void 0),children:[
c(jt,{scene:e,layout:s}),c(ho,{scene:e,layout:s})]})})}function tc({scene:e,maxWidth:t}){let n=Xu(e,t);return n?c("svg",{class:"strip-frame","aria-hidden":"true",
width:n.width,viewBox:`0 0 ${n.width} ${n.height}`,children:c(jt,{scene:e,layout:n})}):null}function yo({study:e,marked:t,picker:n,showsNimValues:o,indexed:r}){let{setup:s,position:i,explanation:a}=e;if(s.shape==="row")return c(bo,{scene:uo(e,t&&G(t)),
picker:n,indexed:r});let u=o&&a.nimSum!==void 0;return c(U,{children:[c(go,{scene:{rows:i.rows.map(({values:l})=>l),isPiles:ds(e),nimValues:u?a.nimValues:[],mover:i.
toMove,marked:t?.move},picker:n}),u&&!i.over&&c("p",{class:"hint nim-sum",children:["The nim-sum, the exclusive or of the piles\u2019 nim-values in normal play, is ",
c("b",{children:String(a.nimSum)}),"."]})]})}function ds({position:{rows:e},explanation:t}){return t.nimSum!==void 0&&e.length===1&&e[0]?.values.length===t.nimValues.
length}var Df={start:"M5 4h2v12H5zM16 4v12l-8-6z",back:"M13 3.5 6.5 10l6.5 6.5 1.4-1.4L9.3 10l5.1-5.1z",forward:"M7 3.5 13.5 10 7 16.5l-1.4-1.4 5.1-5.1-5.1-5.1z",end:"\
M13 4h2v12h-2zM4 4v12l8-6z",play:"M6 3.5v13L17 10z",stop:"M5 4h3.5v12H5zM11.5 4H15v12h-3.5z"};function T({onClick:e,children:t,icon:n,label:o,primary:r,unavailable:s}){
return c("button",{type:"button",class:r?"button primary":"button","aria-label":o,title:o,"aria-disabled":s,onClick:()=>s||e(),children:[n&&c("svg",{viewBox:"0 \
0 20 20","aria-hidden":"true",children:c("path",{d:Df[n]})}),t]})}var qt=class extends Error{constructor(n,o){super(n,{cause:o});this.label=n}label},vt=e=>({...e,moves:[],puzzle:!1});async function Wf(e,t,n,o){let r=N(e.entries[0]).
name,s=t.counts?n.split(/[\n/]/).filter(a=>a.trim()):[n],i=[];try{for(let a of s)i.push(await F.readGame({name:r,row:a},{signal:o}))}catch(a){throw new qt(t.counts?
`${t.name}, row ${i.length+1}`:t.name,a)}return i}async function nc(e,t,n,o){let{game:r,problem:s,options:i,texts:a,countFirst:u,column:l}=n,[m=""]=a;if(s)return vt(
{...se,problem:s,input:m});let f=t?.inputs??[],h=f.length>0?f.map((y,S)=>Wf(e,y,a[S]??"",o)):[F.readGame({name:r,options:i,row:m,countFirst:u,column:l},{signal:o})],
p=(await Promise.all(h)).flat(),d=p.flatMap(y=>y.notes);u&&d.unshift("the first number was read as the count of the others");let b=Qe(p.flatMap(y=>pe(y.game)));
return{...vt({...se,game:r,options:i,row:b}),notes:d}}function St(e){let t=L.from(e).details.find(o=>"type"in o&&o.type==="google.rpc.ErrorInfo");if(!(t?.value instanceof Uint8Array))return;let n=new ge(t.value);return n.
tag(),ft[n.string()]??0}var gs="The first number is a count",Et={length:"How many",minValue:"Smallest value",maxValue:"Largest value"},vo=e=>Y(e.replace(/[-_]/g," ")),oc="there is more\
 here than the server sends or takes in one go; use fewer or smaller values",Xf={9:oc,12:oc,13:"this takes more work than the server allows for one answer; use \
fewer or smaller values",14:"this takes more memory than the server allows for one answer; use fewer values",1:"the server has no game of this name; choose one \
from the list",7:"no start of this size suits the game; change the size under Options"};function Zf(e,t){let[,n="",o]=/(\w+)(?:\[(\d+)\])?$/.exec(e)??[];return e.
startsWith("moves[")?`Move ${Number(/\d+/.exec(e)?.[0])+1}`:n==="options"?vo(t?.options[Number(o)]?.name??n):["row","rows","values","game"].includes(n)?t?.start:
e.includes("rules.")||["max_take","misere"].includes(n)?vo(n):{name:"Game",problem:"Game",length:Et.length,min_value:Et.minValue,max_value:Et.maxValue}[n]}var hs=e=>e.
replace(/turn (on|off) count_first/g,"under Options turn $1 count_first").replaceAll("count_first",`\u201C${gs}\u201D`);function bs(e,t){if(e instanceof Oe)return{
text:e.message,remedy:"change"};if(e instanceof qt)return bs(e.cause,{options:[],start:e.label});let{code:n,rawMessage:o}=L.from(e);if(n===_.Unauthenticated)return{
text:"",remedy:"token"};let r=St(e);if(r===void 0)return $f(n,o);let[,s="",i=o]=/^([a-z][a-z_.[\]\d]*): (.*)$/s.exec(o)??[],a=r===21,u=a?`the game file has a fa\
ult: ${o}`:Xf[r]??hs(i),l=Zf(s,t),m=a||n===_.InvalidArgument||n===_.ResourceExhausted;return{text:l?`${l}: ${Ge(u)}`:Ge(u),remedy:m?"change":"retry"}}function $f(e,t){
return t==="HTTP 413"?{text:"A proxy in front of the server refuses anything this large. Use fewer values.",remedy:"change"}:{text:e===_.PermissionDenied?`The s\
erver takes no calls from this address. Start it with --cors-origin ${location.origin} to allow them.`:t.startsWith("HTTP ")?`A proxy answered in the server\u2019s p\
lace, with ${t}. Check that it can reach stonewise.`:"The server is not answering. Check that stonewise is still running.",remedy:"retry"}}function ie({error:e,what:t,fields:n,children:o}){if(e===void 0)return null;let{text:r,remedy:s}=bs(e,n);return s==="token"?c(Kf,{}):c("div",{class:"notice fail\
ure",children:[c("p",{role:"alert",children:[c("b",{children:["Could not ",t,"."]})," ",r]}),s==="retry"&&c(T,{primary:!0,onClick:Wr,children:"Try again"}),o]})}
function Kf(){let[e,t]=k(""),n=ue(null);return X(()=>n.current?.focus(),[]),c("form",{class:"notice token",onSubmit:r=>{r.preventDefault(),Au(e.trim())},children:[
c("p",{role:"alert",children:[Kt()?"The server did not accept that token.":"This server needs a token."," It is kept in this tab only, and never in the address."]}),
c("label",{class:"field",children:["Token",c("input",{ref:n,type:"password",autocomplete:"off",required:!0,pattern:"\\s*[!-~]+\\s*",value:e,onInput:r=>t(r.currentTarget.
value)})]}),c("button",{class:"button primary",children:"Use this token"})]})}var Yf=230,rc=480;function wt({setup:e,detail:t,mover:n,width:o,remark:r,children:s,onClick:i,onPoint:a}){let[u,l]=[()=>a?.(!0),()=>a?.(!1)];return c("li",{children:c(
"button",{type:"button",class:e.shape==="numbers"?"move plain":o<rc?"move narrow":"move",onClick:i,onPointerMove:u,onPointerLeave:l,onFocus:u,onBlur:l,children:[
c("span",{class:"notation",children:t.notation}),e.shape==="row"&&c(tc,{scene:et(e,t,n),maxWidth:o-(o<rc?70:Yf)}),c("span",{class:"move-words",children:[Y(t.words),
r]}),c("span",{class:"leads-to",children:s})]})})}function Xe({children:e}){return c("p",{class:"pending hint",role:"status",children:[e,"\u2026"]})}var zf=2e3;async function Jf(e,t){let{setup:n,moves:o}=e,r={maxMoves:0,maxRounds:ts,includeGreedy:!0,includeDetails:!0,omitText:!0},s=await F.explain({game:n.game,
moves:o,...r},{signal:t});return{line:s.greedyLine,outcome:N(s.greedyOutcome)}}function ic({study:e}){let[t,n]=k(),o=e.setup.shape==="row"||e.setup.presentation.
countsPoints,r=o&&(e.setup.values.length<=zf||t===e),{value:s,error:i}=Ie(ce(()=>r?Jf.bind(null,e):void 0,[e,r])),a=e.setup.isSolitaire?"the player":`the ${J(e.
position.toMove)} player`;return c("div",{class:"columns even",children:[c("section",{class:"card","aria-labelledby":"best-game",children:[c("h2",{id:"best-game",
children:"The best game"}),c("p",{class:"hint",children:"Every move looks ahead to the end."}),c(sc,{study:e,rounds:e.explanation.line,outcome:e.outcome})]}),o&&
c("section",{class:"card","aria-labelledby":"greedy-game",children:[c("h2",{id:"greedy-game",children:"The greedy game"}),c("p",{class:"hint",children:[Y(a)," a\
lways grabs the most at once."]}),s&&c(sc,{study:e,rounds:s.line,outcome:s.outcome,remark:Hf(e,s.outcome)}),!r&&c(T,{onClick:()=>n(e),children:"Work it out"}),r&&
!s&&i===void 0&&c(Xe,{children:"Playing it out"}),c(ie,{error:i,what:"play the greedy game"})]})]})}function Hf({setup:e,outcome:t},n){let o=ye(N(t.value)-N(n.value));
return o===0n?"Greed costs nothing here.":e.presentation.countsPoints?`Greed costs ${o}.`:"Greed throws the win away."}function sc({study:{setup:e,written:t},rounds:n,
outcome:o,remark:r}){let[s,i]=Se(),a=u=>_e([...t,...n.slice(0,u+1).map(l=>G(l).notation)]);return c(U,{children:[c("ol",{class:"moves line",ref:s,children:n.map(
(u,l)=>c(wt,{setup:e,detail:G(u),mover:u.player,width:i,remark:De(u),onClick:()=>a(l),children:[!e.isSolitaire&&c("small",{children:J(u.player)})," ",e.presentation.
countsPoints&&c("b",{children:ro(u.gain)})]},l))}),c("p",{class:"ending",children:[!n.at(-1)?.after?.over&&"The game goes on. In the end: ",c("b",{children:[Y(bt(
e,o)),"."]})," ",r]})]})}function So({study:e}){let[t,n]=k({study:e,text:""}),o=t.study===e?t.text:"",{action:r,error:s}=q(A),i=()=>{let u=$r(o);if(u.length!==1)throw new Oe("Type one m\
ove at a time.");return{moves:[...e.written,...u]}};return c("form",{class:"typed-move",onSubmit:u=>{u.preventDefault(),oe({name:`play \u201C${o.trim()}\u201D`,
source:"typed move",change:i})},children:[c("div",{class:"controls",children:[c("label",{class:"field",children:["Type any move",c("input",{required:!0,size:8,value:o,
onInput:u=>n({study:e,text:u.currentTarget.value})})]}),c("button",{class:"button",children:"Make it"})]}),c("p",{class:"hint",children:Ge(e.setup.presentation.
notation)}),r?.source==="typed move"&&c(ie,{error:s,what:r.name})]})}var ac=8;function uc({study:e,onPoint:t}){let{setup:n,position:o,explanation:r}=e,[s,i]=Se(),[a,u]=k(!1),{moves:l,legalMoveCount:m=0}=r,f=l.length<m;return c("s\
ection",{class:"card side","aria-labelledby":"moves",children:[c("h2",{id:"moves",children:[so(m)," ",!n.isSolitaire&&`for the ${J(o.toMove)} player`]}),c("ol",
{class:"moves",ref:s,children:(a?l:l.slice(0,ac)).map((h,p)=>c(wt,{setup:n,detail:G(h),mover:o.toMove,width:i,remark:Ve(n,h.gain)+De(h),onClick:()=>ve(e,h),onPoint:d=>t(
d?h:void 0),children:c(Qf,{study:e,move:h})},p))}),l.length>ac&&c(T,{onClick:()=>u(!a),children:a?"Show fewer":f?`Show the best ${l.length}`:`Show all ${l.length}`}),
f&&c(So,{study:e})]})}function Qf({study:{setup:e,position:t},move:n}){let o=Jt(e,n.value),[r,s]=e.isSolitaire?[n.optimal?"win":"draw",`Score ${M(n.value)}`]:n.
winner===3?["draw","Draws"]:io(t.toMove,n.winner)?["win",`Wins${o}`]:["loss",`Loses${o}`],i=e.presentation.countsPoints?`${n.regret} worse`:"a mistake";return c(
U,{children:[c("b",{class:`badge ${r}`,children:s})," ",c("small",{children:n.optimal?"best":i})]})}var cc=24,lc=new WeakMap;function fc({setup:e,written:t}){let n=lc.get(e)??[],o=t.every((r,s)=>r===n[s])?n:t;return lc.set(e,o),o}function jf(e,t){let{written:n,
explanation:o}=e,r=fc(e);if(t==="back")return n.slice(0,-1);let s=r[n.length]??(o.moves[0]&&G(o.moves[0]).notation);return s===void 0?n:[...n,s]}function Eo(e){
let t=`go one move ${e}`;Gu({name:t,source:"view",change:({study:n})=>({moves:jf(N(n),e)})})}function mc(e){e.altKey||e.ctrlKey||e.metaKey||e.shiftKey||e.target.
closest("input, select, textarea, dialog")||document.querySelector(".view[inert]")||e.repeat&&Pe(A.value)||(e.key==="ArrowLeft"&&Eo("back"),e.key==="ArrowRight"&&
Eo("on"))}function dc({study:e,watch:t}){let{written:n,position:o,review:r}=e,s=fc(e);X(()=>(addEventListener("keydown",mc),()=>removeEventListener("keydown",mc)),
[]);let i=Math.max(0,n.length-cc/2);return c("div",{class:"controls centred",children:[c(T,{icon:"start",label:"To the start",unavailable:n.length===0,onClick:()=>_e(
[])}),c(T,{icon:"back",label:"One move back",unavailable:n.length===0,onClick:()=>Eo("back")}),c(T,{icon:"forward",label:"One move on",unavailable:o.over,onClick:()=>Eo(
"on")}),c(T,{primary:!0,icon:t.round?"stop":"play",unavailable:o.over,onClick:t.toggle,children:t.round?"Pause":"Watch best play"}),s.length>0&&c("ol",{class:"t\
rail","aria-label":"Moves played",children:s.slice(i,i+cc).map((a,u)=>{let l=i+u+1,m=r?.rounds[l-1]?.verdict??1;return c("li",{children:c("button",{type:"button",
class:l>n.length?"undone":"","aria-current":l===n.length?"step":void 0,onClick:()=>_e(s.slice(0,l)),children:[c("small",{children:[l,"."]})," ",a,m!==1&&c("smal\
l",{children:" mistake"})]})},l)})})]})}var qf=1400;function gc(e){let[t,n]=k(),o=q(A).action===void 0,r=t?.hasMoved===!0&&e.written.length===t.study.written.length+1,i=t?.study===e||t?.study.setup===
e.setup&&r?e.explanation.line[0]:void 0;return nt(()=>{if(!i)return n(void 0);if(!o)return;let u=setTimeout(()=>{A.value.study!==e||A.value.action||(n({study:e,
hasMoved:!0}),ve(e,i,r?"replaceState":"pushState"))},qf);return()=>clearTimeout(u)},[e,i,o,r]),{round:i,toggle:()=>{os(),n(i?void 0:{study:e,hasMoved:!1})}}}function hc({study:e}){let{position:t,explanation:n}=e,[o,r]=qe(e),s=gc(e),[i]=n.moves,a=o??i;return c(U,{children:[c("div",{class:"columns staged",children:[c(
"section",{class:"card stage","aria-label":"The position",children:[c("div",{class:"stage-top",children:[c(ed,{study:e}),c(ao,{study:e})]}),c(yo,{study:e,marked:s.
round??a,showsNimValues:!0,picker:{moves:n.moves,suggested:i,onPoint:r,onPick:u=>ve(e,u)}}),c("p",{class:"caption","aria-live":s.round?"polite":"off",children:s.
round?.narration??td(e,a)}),c(dc,{study:e,watch:s})]}),!t.over&&c(uc,{study:e,onPoint:r}),c("section",{class:"card","aria-labelledby":"why",children:[c("h2",{id:"\
why",children:"Why"}),c("p",{class:"prose",children:n.summary})]})]}),!t.over&&c(ic,{study:e})]})}function ed({study:{setup:e,position:t,outcome:n,written:o}}){
let s=!e.isSolitaire&&e.presentation.countsPoints?` it ends ${n.scores.map(M).join(" to ")}`:"",i=t.over?"The game is over":`With best play${o.length>0?" from h\
ere":""}${s}`;return c("h2",{class:"headline",tabIndex:-1,"aria-live":"polite","aria-atomic":"true",children:[c("small",{children:i})," ",Y(bt(e,n))]})}function td({
setup:e,explanation:t},n){if(!n)return"No move is left.";let o=t.legalMoveCount===1?"The only move":t.optimalMoveCount===1?"The best move":"One of the best move\
s";return`${n.optimal?o:"A weaker move"}: ${G(n).words}${Ve(e,n.gain)}${De(n)}.`}function xo(){return crypto.getRandomValues(new BigUint64Array(1))[0]??0n}var nd=1e3,od=[7,13,3];function wo(e,{least:t=e,most:n=e}){return e<t?t:e>n?n:e}function bc(e,t){
return(e?.inputs??[]).reduce((n,{lengths:o,values:r={}})=>{if(!o)return n;let s=n.maxValue-n.minValue,i=wo(wo(n.minValue,r)+s,r);return{length:Number(wo(BigInt(
n.length),o)),minValue:wo(i-s,r),maxValue:i}},t)}function ys(e,t){if(e?.kind==="piles")return{length:3,minValue:1n,maxValue:9n};if(e?.group==="Games"&&!t)return{
length:8,minValue:1n,maxValue:1n};let n=e?.group==="Game files"||!t?4:8,o=(e?.example.row??e?.example.input)?.includes("-");return bc(e,{length:n,minValue:o?-9n:
1n,maxValue:9n})}async function rd(e,{game:t,options:n,problem:o},r){if(o)return{problem:o};if(e.kind==="scripted")return{kind:"scripted",name:e.name};let{kind:s}=N(
(await F.readGame({name:t,options:n},{signal:r})).game);return{kind:e.name.replaceAll("-","_"),maxTake:s.case==="takeLeft"?s.value.maxTake:void 0,rules:s.case===
"houseRules"?s.value.rules:void 0,pileRules:s.case==="piles"?s.value.rules:void 0}}async function yc(e,t,n,o){let r={...await rd(e,t,o),...n,seed:xo()},s=N((await F.
generate(r,{signal:o})).puzzles[0]),{game:i,options:a,problem:u}=t,l=u?{problem:u,input:s.input.trimEnd()}:{game:i,options:a,row:Qe(pe(s.game))};return{game:s.game,
written:{...se,...l}}}async function vc(e,t,n,o){return(await yc(e,t,n,o)).written}async function Sc(e,t){let{entry:n,isSolitaire:o,presentation:r}=e,s=ys(n,r.countsPoints===
!0),i=o?"greedyFails":r.countsPoints?"greedyLoses":"oneWinningMove",a=Math.max(3,s.length-Number(xo()%3n));for(let u of[a,a+1])try{let l={...bc(n,{...s,length:u}),
[i]:!0,maxAttempts:nd},{game:m,written:f}=await yc(n,e.written,l,t),{legalMoveCount:h=0}=await F.explain({game:m,maxMoves:0,maxRounds:0,omitText:!0},{signal:t});
if(h>1)return f}catch(l){if(!od.some(m=>m===St(l)))throw l}}var sd=/^\d{1,9}$/,Ec=/^-?(\d{1,18}|10{18})$/;function wc(e,t){let[n,o]=k({}),r=ys(e,t?.presentation.countsPoints!==!1),s={length:`${r.length}`,minValue:`${r.minValue}`,
maxValue:`${r.maxValue}`,...n},[i,a,u]=[s.length.trim(),s.minValue.trim(),s.maxValue.trim()],l=sd.test(i)&&Ec.test(a)&&Ec.test(u);return{texts:s,size:l?{length:Number(
i),minValue:BigInt(a),maxValue:BigInt(u)}:void 0,set:m=>o({...n,...m})}}function xc({dealing:{texts:e,size:t,set:n},entry:o}){return c("fieldset",{children:[c("\
legend",{children:"Dealing"}),Object.keys(Et).map(r=>c("label",{class:"field",children:[Et[r],c("input",{value:e[r],onInput:s=>n({[r]:s.currentTarget.value})})]},
r)),o?.example.problem&&c("p",{class:"hint whole-line",children:"A deal comes as near to this as the problem\u2019s limits allow."}),!t&&c("p",{class:"hint whol\
e-line",role:"alert",children:"To deal, give whole numbers in digits alone: values up to 10^18, and fewer than 10^9 of them."})]})}var Ic=e=>e.toLowerCase().normalize("NFD").replace(/\p{M}/gu,"").split(/[^\p{L}\p{N}]+/u).filter(Boolean);function id(e,t){let n=Ic(t),o=e.flatMap(r=>{let s=Ic(
`${r.title} ${r.name}`),i=n.filter(a=>s.includes(a)).length;return n.every(a=>s.join("").includes(a))?{entry:r,whole:i}:[]});return o.sort((r,s)=>s.whole-r.whole),
zr.flatMap(r=>o.flatMap(({entry:s})=>s.group===r?s:[]))}function Nc({entries:e,chosen:t,unknown:n,onChoose:o}){let r=d=>e.some(({example:b})=>b.problem===d),s=e.
filter(({group:d,name:b})=>d!=="Game files"||!r(b)),[i,a]=k(),u=id(s,i?.query??""),l=i&&u[i.active]?`choice-${i.active}`:void 0;X(()=>document.getElementById(l??
"")?.scrollIntoView({block:"nearest"}),[l]);let m=d=>{d.select(),a({active:Math.max(0,t?u.indexOf(t):0)})},f=d=>{d&&(a(void 0),o(d))},h=d=>{let b={ArrowDown:1,ArrowUp:u.
length-1}[d.key];d.key==="Escape"&&a(void 0),!(b===void 0&&d.key!=="Enter")&&(d.preventDefault(),i?b===void 0?f(u[i.active]):a({...i,active:(i.active+b)%u.length||
0}):m(d.currentTarget))},p=t?t.example.problem?`${t.title} (${t.name})`:t.title:n;return c("div",{class:"game-field",children:[c("label",{class:"field",children:[
"Game",c("input",{role:"combobox","aria-expanded":i!==void 0,"aria-controls":"choices-list","aria-autocomplete":"list","aria-activedescendant":l,autocomplete:"o\
ff",spellcheck:!1,placeholder:"Type a name or a number",value:i?.query??p,onClick:d=>i||m(d.currentTarget),onFocus:d=>d.currentTarget.select(),onInput:d=>a({query:d.
currentTarget.value,active:0}),onKeyDown:h,onBlur:()=>a(void 0)})]}),c("div",{class:"picker",hidden:!i,onMouseDown:d=>d.preventDefault(),children:[c("div",{id:"\
choices-list",role:"listbox","aria-label":"Games and problems",tabIndex:-1,hidden:u.length===0,children:zr.filter(d=>i&&u.some(b=>b.group===d)).map(d=>c("div",{
role:"group","aria-label":d,children:[c("small",{"aria-hidden":"true",children:d}),u.map((b,y)=>b.group===d&&c("div",{id:`choice-${y}`,role:"option","aria-selec\
ted":y===i?.active,onClick:()=>f(b),children:[b.title," ",c("small",{children:b.name})]},b.name))]},d))}),u.length===0&&c("p",{role:"status",children:"No game o\
r problem has those words."})]})]})}function _c({offered:e,options:t,onEdit:n,onApply:o}){if(e.length===0)return null;let r=s=>+(s.placeholder==="");return c("fieldset",{class:"wide",children:[c("\
legend",{children:"Rules"}),e.toSorted((s,i)=>r(s)-r(i)).map(s=>{let i=Ne(s.name),a=t.filter(m=>Ne(m.name)!==i),u=m=>m?[...a,{name:i,value:m}]:a,l=t.findLast(m=>!a.
includes(m))?.value??"";return c(ad,{option:s,value:l,onEdit:m=>n(u(m)),onApply:m=>o(u(m.trim()))},i)})]})}function ad({option:e,value:t,onEdit:n,onApply:o}){let[
r,s]=[vo(e.name),`hint-${e.name}`],[i]=e.choices;return c("div",{children:[e.placeholder===""?c("label",{class:"check",children:[c("input",{type:"checkbox","ari\
a-describedby":s,checked:t==="true",onChange:a=>o(a.currentTarget.checked?"true":"")}),r]}):c("label",{class:"field",children:[r,i===void 0?c("input",{"aria-des\
cribedby":s,value:t,onInput:a=>n(a.currentTarget.value),onChange:a=>o(a.currentTarget.value)}):c("select",{"aria-describedby":s,value:t||i,onChange:a=>o(a.currentTarget.
value),children:e.choices.map(a=>c("option",{children:a},a))})]}),c("p",{id:s,class:"hint",children:Ge(e.help)})]})}var Ac=1e4,ud=40;function vs(e){return e?.group==="Public problems"?"Input":e?.kind==="scripted"?"Inputs":e?.kind==="piles"?"Piles":"Stones"}var Io=({least:e,most:t}={})=>e===
t?M(e):`${M(e)} to ${M(t)}`;function cd({values:e,lengths:t,counts:n}){return t?`${n?`${Io(n)} lines of `:""}${Io(t)} values, each ${Io(e)}`:Io(e)}function Tc({
entry:e,texts:t,onEdit:n,onSubmit:o}){let r=e?.example.input?.includes(`
`)===!0,s=e?.inputs.length?e.inputs.map(i=>({label:i.name,hint:cd(i),hasLines:i.counts!==void 0,isNumber:!i.lengths})):[{label:vs(e),hint:e?.example.problem?"it\
s first case is played":"",hasLines:r}];return c(U,{children:s.map((i,a)=>c(ld,{...i,text:t[a]??"",onEdit:u=>n(s.map((l,m)=>m===a?u:t[m]??"")),onSubmit:o},a))})}
function ld({label:e,hint:t,hasLines:n,isNumber:o,text:r,onEdit:s,onSubmit:i}){let a=r.length>Ac,u=f=>{let h=f.clipboardData?.getData("text")??"";if(h.length<=Ac)
return;f.preventDefault();let{value:p,selectionStart:d,selectionEnd:b}=f.currentTarget;s(p.slice(0,d)+h+p.slice(b))},l=f=>{let h=f.ctrlKey||f.metaKey||a||!(n||f.
shiftKey);f.key==="Enter"&&h&&i(f)},m=a?`${te(r.length,"character")}; type or paste to replace them`:t;return c("label",{class:o?"field row-field one-number":"f\
ield row-field",children:[c("span",{children:[e," ",m&&c("small",{children:["(",m,")"]})]}),c("textarea",{rows:a?1:Math.min(3,r.split(`
`).length),spellcheck:!1,placeholder:a?`${r.slice(0,ud).replace(/\s+/g," ")}\u2026`:"Type or paste",value:a?"":r,onInput:f=>s(f.currentTarget.value),onPaste:u,onKeyDown:l})]})}var md=400,Ss=3,Rc=e=>e?.group==="Games"&&e.kind!=="piles";function Mc({now:e,catalogue:t}){let{address:n,study:o,action:r,error:s,opening:i,notes:a}=e,u=r?.source===
"form"||r?.source==="link",l=u?i:o?.setup,m=Fe(t,n)??(r?.source==="link"?i:o?.setup)?.entry,f=ce(()=>jn(n,m),[n,m]),h=q(fe)??f,d=h.game===f.game&&h.problem===f.
problem?m:Fe(t,h),b=!u&&!es(h,f),y=wc(d,l),[S,v]=k(!1),[E,I]=k(!1),x=R=>fe.set({...h,...R}),w=(R,H=d)=>{fe.set(R);let Q=`set up ${H?.title??"this game"}`;oe({name:Q,
source:"form",change:(xt,bl)=>nc(t,H,R,bl)})},W=R=>{R.preventDefault(),w(h)},P=R=>{let H=d&&h.texts[0]?.trim()&&!es({...h,options:[]},jn(d.example,d)),Q=jn(R.example,
R);w(H&&Rc(d)&&Rc(R)?{...Q,texts:h.texts}:Q,R),R.kind==="houseRules"&&v(!0)},$=()=>{let{size:R}=y;if(!R||!d)return v(!0);let H={...se,game:h.game,options:h.options,
problem:h.problem};oe({name:"deal",source:"form",change:async(Q,xt)=>vt(await vc(d,H,R,xt))})},Z=!E&&!b&&!(u&&s!==void 0);return c("section",{class:Z?"setup fol\
ded":"setup","aria-label":"The game and its start",children:[c("button",{type:"button",class:"button fold","aria-expanded":!Z,onClick:()=>I(Z),children:[c("b",{
children:d?.title??"Game"})," ",c("span",{children:de(h.texts.join(" / "),60)})]}),c("form",{onSubmit:W,noValidate:!0,children:[c("div",{class:"controls start-l\
ine",children:[c(Nc,{entries:t.entries,chosen:d,unknown:h.problem||h.game,onChoose:P}),c(Tc,{entry:d,texts:h.texts,onEdit:R=>x({texts:R}),onSubmit:W}),c("div",{
class:"controls",children:[c("button",{class:"button primary",children:"Set up"}),c(T,{onClick:$,children:"Deal"}),c("button",{type:"button",class:"button","ari\
a-expanded":S,"aria-controls":"options",onClick:()=>v(!S),children:"Options"})]})]}),c("div",{id:"options",class:"options",hidden:!S,children:[d&&c(_c,{offered:d.
options,options:h.options,onEdit:R=>x({options:R}),onApply:R=>w({...h,options:R})}),c(xc,{dealing:y,entry:d}),d?.group==="Games"&&c(fd,{draft:h,onEdit:x})]})]}),
c("div",{role:"status",children:!u&&a.length>0&&c("p",{class:"notice",children:[a.slice(0,Ss).map(R=>`${Ge(hs(R))} `),a.length>Ss&&`There are ${a.length-Ss} mor\
e notes.`]})}),b&&c("p",{class:"notice edited",children:[c("span",{children:["This is not set up yet. What is below belongs to ",de(f.texts.join(" / "),40)||"no\
 stones","."]}),c(T,{onClick:()=>fe.set(void 0),children:"Undo the edit"})]}),l&&c("p",{class:"rules",children:l.presentation.rules}),l?.written.problem&&c(pd,{
setup:l})]})}function pd({setup:{entry:e,judgeOutput:t}}){return c("p",{class:"judge",children:[c("b",{children:"The judge prints"})," ",c("samp",{tabIndex:0,children:de(
t,md)})," ",c("small",{children:e.answer&&`The problem asks for ${e.answer}.`})]})}function fd({draft:e,onEdit:t}){return c("fieldset",{children:[c("legend",{children:"\
Reading the next paste"}),c("label",{class:"check",children:[c("input",{type:"checkbox",checked:e.countFirst,onChange:n=>t({countFirst:n.currentTarget.checked})}),
gs]}),c("label",{class:"field",children:["Column of a table",c("input",{placeholder:"heading or number",value:e.column,onInput:n=>t({column:n.currentTarget.value})})]})]})}var ws=2e3,Es=120;function kc(e){return e.toSorted((t,n)=>yt(G(t).notation,G(n).notation))}async function dd({setup:e,moves:t},n){let o={maxMoves:ws,maxRounds:0,
includeDetails:!0,omitText:!0};return kc((await F.explain({game:e.game,moves:t,...o},{signal:n})).moves)}function Cc(e,t){let{moves:n,legalMoveCount:o}=e.explanation,
r=t&&n.length!==o,s=Ie(ce(()=>r?dd.bind(null,e):void 0,[e,r]));return r?s:{value:t?kc(n):[],error:void 0}}function Oc({study:e,offered:t,isYourTurn:n,onPoint:o}){
let{setup:r,position:s,explanation:i}=e,{legalMoveCount:a=0}=i,[u,l]=Se(),[m,f]=k(Es),h=t.value??[];return c("section",{class:"card side","aria-labelledby":"cho\
ices",children:[c("h2",{id:"choices",children:"Your moves"}),!n&&c("p",{class:"hint",children:"Wait for the computer."}),n&&a>ws&&c("p",{class:"hint",children:[
"Of ",so(a),", the best ",ws.toLocaleString("en")," are listed, in no order of merit."]}),n&&a>Es&&c(So,{study:e}),!t.value&&t.error===void 0&&c(Xe,{children:"L\
isting the moves"}),c(ie,{error:t.error,what:"list the moves"}),c("ol",{class:"moves",ref:u,children:h.slice(0,m).map((p,d)=>c(wt,{setup:r,detail:G(p),mover:s.toMove,
width:l,remark:De(p),onClick:()=>ve(e,p),onPoint:b=>o(b?p:void 0),children:r.presentation.countsPoints&&c("b",{children:ro(p.gain)})},d))}),h.length>m&&c(T,{onClick:()=>f(
m+Es),children:"Show more"})]})}var gd=1100,hd=xo();async function bd({setup:e,moves:t},n,o){let r=await F.chooseMove({game:e.game,moves:t,strength:n,seed:hd,includeDetails:!0},{signal:o});return N(
r.choice)}function Lc(e,t){let{address:n,action:o}=q(A),{strength:r}=n,s=Ie(ce(()=>t?bd.bind(null,e,r):void 0,[e,r,t])),{value:i}=s;return nt(()=>{if(!i||o)return;
let u=setTimeout(()=>A.value.study===e&&!A.value.action&&ve(e,i,"replaceState"),gd);return()=>clearTimeout(u)},[e,i,o]),s}function Gc({setup:e}){let[t,n]=k(0),{game:o,options:r,problem:s}=e.written,i=JSON.stringify([o,r,s]),{value:a,error:u}=Ie(ce(()=>async f=>({puzzle:await Sc(e,f)}),
[i,t])),l=a?.puzzle,m=()=>{l&&(n(t+1),oe({name:"deal a puzzle",source:"view",change:()=>({...vt(l),second:!1,puzzle:!0})}))};return u!==void 0?c(ie,{error:u,what:"\
find a puzzle"}):a&&!l?c("p",{class:"hint",children:"No puzzle was found for these rules."}):c("div",{class:"puzzle-offer",children:[c(T,{unavailable:!l,onClick:m,
children:"Deal a puzzle"}),!a&&c(Xe,{children:"Looking for one"})]})}function Vc({study:{setup:e,review:t,outcome:n,written:o}}){let[r]=t?.rounds??[];if(!r&&o.length>
0)return null;let s=!e.isSolitaire&&((t?qn(t)[0]:n.value)??0n)>0n,i=s?"a move that wins":"the best move",a=s?r?.verdict!==3:r?.verdict===1,[u,l]=r?a?["win",`Sol\
ved: you opened with ${i}.`]:["loss",`Not solved: your opening was not ${i}. Start again to find it.`]:["draw",`A puzzle: find ${i}.`];return c("p",{class:`puzz\
le badge ${u}`,role:"status",children:l})}var[No,Uc,yd,xs,Bc]=[250,50,78,26,14],vd=34,Sd=20;function Fc({setup:e,review:t,names:n}){let[o,r]=Se(),s=qn(t),i=e.isSolitaire,a=Math.max(1,...s.map(E=>Number(
ye(E)))),[u,l]=[i&&s.every(E=>E>=0n)?0:-a,a],m=(r-2*xs)/(s.length-1),f=E=>xs+E*m,h=E=>Uc+(l-Number(E))/(l-u)*(No-Uc-yd),p=s.map((E,I)=>`${f(I)},${h(E)}`).join("\
 "),d=`${f(0)},${h(0n)} ${p} ${f(s.length-1)},${h(0n)}`,b=E=>e.presentation.countsPoints?M(i?E:ye(E)):"",y=E=>b(E).length*Te*Bc<Math.min(m,2*xs),S=E=>i?b(E):E===
0n?"a draw":`${n[E>0n?0:1]} ahead ${b(E)}`,v=s.flatMap((E,I)=>E===s[I-1]?[]:`${I?`after move ${I}`:"at the start"}, ${S(E)}`);return c("div",{class:"chart",ref:o,
children:r>0&&c("svg",{role:"img","aria-label":`The result with best play: ${v.slice(0,Sd).join("; ")}`,width:r,height:No,children:[c("text",{class:"side",x:0,y:12,
children:i?"The best score still within reach":`\u2191 ${n[0]} ahead, with best play`}),!i&&c("text",{class:"side",x:0,y:No-28,children:["\u2193 ",n[1]," ahead"]}),
c("polygon",{class:"area second",points:d}),c("svg",{width:r,height:h(0n),children:c("polygon",{class:"area first",points:d})}),c("line",{class:"axis",x1:0,x2:r,
y1:h(0n),y2:h(0n)}),c("polyline",{class:"swing",points:p}),s.map((E,I)=>{let x=I>0&&E!==s[I-1];return c("g",{transform:`translate(${f(I)} ${h(E)})`,children:[x?
c("path",{class:"mistake",d:"M0 -8 8 0 0 8 -8 0z"}):m>12&&c("circle",{r:4}),(x||I===0)&&y(E)&&c("text",{class:"value",y:E<0n?24:-14,"font-size":Bc,children:b(E)}),
I%Math.ceil(vd/m)===0&&c("text",{y:No-4-h(E),children:I||"move"})]},I)})]})})}var Ed={0:["draw",""],1:["win","Best"],2:["draw","Inaccuracy"],3:["loss","Blunder"]};function wd(e){oe({name:"explore that position",source:"view",change:()=>({
view:"explore",moves:e})})}function Pc({study:e,names:t}){let{setup:n,review:o,played:r,written:s}=e,i=u=>t[u===2?1:0],a=o?.players.map(({optimalCount:u,totalRegret:l},m)=>{
let f=r.filter(({player:p})=>i(p)===t[m]).length,h=n.presentation.countsPoints&&l?`, ${l} given away`:"";return`${t[m]}: ${u} of ${te(f,"move")} best${h}.`});return c(
"section",{class:"card side","aria-labelledby":"review",children:[c("h2",{id:"review",children:"The review"}),c("p",{class:"hint",children:a?.join(" ")??(s.length===
0?"No move was made.":`Games of up to ${te(ns,"move")} are reviewed.`)}),o&&c(Fc,{setup:n,review:o,names:t}),c("ol",{class:"moves judged",children:o?.rounds.map(
({round:u,verdict:l,comment:m},f)=>{let{player:h,detail:p}=N(u),[d,b]=Ed[l],{notation:y,words:S}=G({detail:p});return c("li",{children:c("button",{type:"button",
class:"move",title:"Explore the position before this move",onClick:()=>wd(s.slice(0,f)),children:[c("span",{class:"notation",children:y}),c("span",{class:"move-\
words",children:[c("b",{children:[f+1,". ",n.isSolitaire?Y(S):`${i(h)}: ${S}`,"."]})," ",l!==1&&m]}),c("span",{class:"leads-to",children:c("b",{class:`badge ${d}`,
children:b})})]})},f)})})]})}var Dc=[[10,"Careless"],[40,"Casual"],[70,"Strong"],[100,"Perfect"]];function xd(e){oe({name:"change sides",source:"view",change:()=>({second:e,moves:[],puzzle:!1})})}
function Wc({setup:e}){let{second:t,strength:n}=q(A).address,o=Dc.some(([r])=>r===n);return c("section",{class:"card settings","aria-label":"The opponent and pu\
zzles",children:c("div",{class:"controls",children:[!e.isSolitaire&&c(U,{children:[c("label",{class:"field",children:["You play",c("select",{value:t?"second":"f\
irst",onChange:r=>xd(r.currentTarget.value==="second"),children:[c("option",{children:"first"}),c("option",{children:"second"})]})]}),c("label",{class:"field",children:[
"Computer\u2019s strength",c("select",{value:n,onChange:r=>ht({strength:Number(r.currentTarget.value)},"replaceState"),children:[Dc.map(([r,s])=>c("option",{value:r,
children:[s," (",r,")"]},r)),!o&&c("option",{value:n,children:n})]})]})]}),c(Gc,{setup:e})]})})}function Xc({study:e}){let{setup:t,position:n,explanation:o,played:r,written:s}=e,{address:i,action:a}=q(A),u=i.second&&!t.isSolitaire?2:1,l=n.toMove===u,m=Lc(e,
!n.over&&!l),f=Cc(e,l),[h,p]=qe(e),[d,b]=qe(e),y=r.findLastIndex(v=>v.player===u),S=u===1?["You","Computer"]:["Computer","You"];return c("div",{class:"columns s\
taged",children:[c("section",{class:"card stage","aria-label":"The game",children:[i.puzzle&&u===1&&a?.source!=="link"&&c(Vc,{study:e}),c("div",{class:"stage-to\
p",children:[c("h2",{class:"headline",tabIndex:-1,"aria-live":"polite","aria-atomic":"true",children:[c("small",{children:Id(e,u)})," ",n.over?_d(e,u):l?"Your m\
ove":"The computer\u2019s move"]}),c(ao,{study:e,names:S})]}),c(yo,{study:e,marked:m.value??h??d,showsNimValues:d!==void 0,picker:{moves:f.value??[],suggested:d,
onPoint:p,onPick:v=>ve(e,v)}}),c(ie,{error:m.error,what:"get the computer\u2019s move"}),c("p",{class:"caption","aria-live":"polite",children:Nd(e,l,m.value??d)}),
c("div",{class:"controls centred",children:[c(T,{unavailable:!l,onClick:()=>b(o.moves[0]),children:"Hint"}),c(T,{unavailable:y<0,onClick:()=>_e(s.slice(0,y)),children:"\
Undo"}),c(T,{primary:n.over,unavailable:s.length===0,onClick:()=>_e([]),children:"Start again"})]})]}),n.over?c(Pc,{study:e,names:S}):c(Oc,{study:e,offered:f,isYourTurn:l,
onPoint:p}),c(Wc,{setup:t})]})}function Id({setup:e,position:t,played:n,written:o},r){let s=n.at(-1);return t.over?"The game is over":s?`${s.player===r?"You":"T\
he computer"} chose to ${G(s).words}${Ve(e,s.gain)}.`:o.length===0?"A new game":`After move ${o.length}`}function Nd({setup:e,position:t},n,o){return o?`${n?"Hi\
nt:":"It will"} ${G(o).words}${Ve(e,o.gain)}.`:t.over?"The review shows how it went.":n?"Choose one of your moves.":""}function _d({setup:e,outcome:{value:t=0n,
winner:n},review:o},r){if(e.isSolitaire){let s=o?.players[0]?.totalRegret;return`You scored ${M(t)}${s===void 0?"":s===0n?", the most possible":` of a possible ${M(
t+s)}`}`}return n===3?"It is a draw":Y(`${io(r,n)?"you win":"the computer wins"}${Jt(e,t)}`)}var Zc=2e4;function Ze(e){return/^[\w@%+=:,./-]+$/.test(e)?e:`'${e.replaceAll("'","'\\''")}'`}var $c=e=>`<<'END'
${e}
END`;function Ad({setup:e,written:t}){let{problem:n,input:o=""}=e.written;if(n)return`printf '%s\\n' ${Ze(o)} | stonewise judge ${Ze(n)}`;let r=e.written.options.
flatMap(({name:m,value:f})=>{let h=e.entry.options.find(d=>Is(d.name)===Is(m)),p=`--${Ne(h?.name??m)}`;return h?.placeholder!==""?[p,f.trim()]:Is(f)==="true"?[p]:
[]}),s=t.length>0?["--moves",t.join(",")]:[],i=jr(pe(e.game).map(m=>m.join(" "))),a=[...r,...s].map(Ze),u=i.length>Zc?["--file -",...a,$c(i)]:[...i.split(" ").map(
Ze),...a],l=e.entry.group==="Game files"?`${e.entry.name}.lua`:e.written.game;return["stonewise explain",Ze(l),...u].join(" ")}var Is=e=>e.toLowerCase().replace(
/[-_ ]/g,"");function Kc(e){let t=D(Dr,{game:e.setup.game,moves:e.moves}),n=Vn(Dr,t,{useProtoFieldName:!0}),o=m=>n.length>Zc?[m,$c(n)]:[Ze(n)],r=Kt()?['-H "auth\
orization: Bearer $TOKEN"']:[],s=`${$t.typeName}/${$t.method.explain.name}`,i=gt.protocol==="https:",a=Ze(`${gt.hostname}:${gt.port||(i?443:80)}`),[u="",...l]=o(
"@");return[["Command line",Ad(e)],["curl",["curl",...r,Ze(new URL(s,gt).href),"--json",...o("@-")].join(" ")],["grpcurl",["grpcurl",...i?[]:["-plaintext"],...r,
"-d",u,a,s,...l].join(" ")]]}var[Ao,Ns,Td,Yc,_o]=[860,30,62,23,14],zc=Ao-2*Ns,Rd=16,Md=1200,kd=/\S.{0,88}(?=\s|$)|\S{89}/g,Cd=["fill","stroke","stroke-width","stroke-dasharray","font-family",
"font-size","font-weight","text-anchor","dominant-baseline"];function tt(e){let t=de(e,Md).match(kd)??[],n=t.map((o,r)=>c("text",{class:"figure-caption",y:(r+.75)*
Yc,children:[o," "]},r));return{height:t.length*Yc,picture:c(U,{children:n})}}function Jc(e){let t=fo(e,zc),n=c(U,{children:[c(jt,{scene:e,layout:t}),c(ho,{scene:e,
layout:t})]});return{height:t.height,picture:n}}function Hc(e,{rows:t,toMove:n}){let o={rows:t.map(({values:r})=>r),isPiles:ds(e),nimValues:[],mover:n};return fs(
o,zc)}function Qc({setup:e},t=[]){return e.presentation.countsPoints?` The ${e.isSolitaire?"total is":"totals are"} ${t.map(M).join(" to ")}.`:""}function Od(e,t,n){
let{setup:o}=e,r=o.isSolitaire?"":`${J(t.player)} player: `,i=`${t.number}. ${Y(r+G(t).words)}${Ve(o,t.gain)}.`+Qc(e,t.after?.scores);return o.shape==="row"?[tt(
i),Jc(et(o,G(t),t.player,n))]:[tt(`${i} That leaves:`),...t.after?[Hc(e,t.after)]:[]]}function Ld(e){let{setup:t,outcome:n,position:o,written:r,played:s,explanation:i}=e,
a=[...s,...i.line],u=a.slice(Math.max(0,s.length-Rd)),l=(u[0]?.number??r.length+1)-1,m=o.over?"":`with best play${r.length>0?` after move ${r.length},`:""} `;return[
tt(t.presentation.rules),tt(`${Y(m+bt(t,n))}.${t.isSolitaire?"":Qc(e,n.scores)}`),t.shape==="numbers"&&tt(`The game starts from ${Ae(pe(t.game))}.`),l>0&&tt(`Th\
e figure leaves out the first ${te(l,"move")}.`),...u.flatMap(f=>Od(e,f,a)),u.length===0&&(t.shape==="row"?Jc(uo(e)):Hc(e,o)),i.lineTruncated&&tt(`The figure st\
ops after move ${u.at(-1)?.number}, and the game goes on.`)].flatMap(f=>f||[])}function Gd({study:e}){let{title:t}=e.setup.entry,n=Td,o=Ld(e).map((r,s)=>{let i=n;
return n+=r.height+_o,c("g",{transform:`translate(${Ns} ${i})`,children:r.picture},s)});return c("svg",{class:"figure",width:Ao,height:n+_o,viewBox:`0 0 ${Ao} ${n+
_o}`,children:[c("title",{children:t}),c("rect",{class:"figure-paper",width:Ao,height:n+_o}),c("text",{class:"figure-title",x:Ns,y:48,children:t}),o]})}function jc(e){
let t=document.body.appendChild(document.createElement("div"));Nt(c(Gd,{study:e}),t);for(let r of t.querySelectorAll("rect, ellipse, path, text")){let s=getComputedStyle(
r);for(let i of Cd)r.setAttribute(i,s.getPropertyValue(i))}let n=new XMLSerializer().serializeToString(t.firstChild);Nt(null,t),t.remove();let o=URL.createObjectURL(
new Blob([n],{type:"image/svg+xml"}));Object.assign(document.createElement("a"),{href:o,download:"stonewise.svg"}).click(),setTimeout(()=>URL.revokeObjectURL(o),
6e4)}var qc=2e3;function tl({study:e}){let[t,n]=k(!1);return c(U,{children:[c(T,{unavailable:!e,onClick:()=>n(!0),children:"Share"}),t&&e&&c(Vd,{study:e,onClose:()=>n(
!1)})]})}function Vd({study:e,onClose:t}){let n=ue(null);X(()=>n.current?.showModal(),[]);let o=Ru();return c("dialog",{ref:n,class:"card share","aria-labelledb\
y":"share",onClose:t,children:[c("h2",{id:"share",children:"Share this position"}),o?c(el,{name:"Link",text:o}):c("p",{class:"notice",children:"This row is too \
long for a link."}),Kc(e).map(([r,s])=>c(el,{name:r,text:s},r)),c("div",{class:"controls apart",children:[c(T,{primary:!0,onClick:()=>jc(e),children:"Save the f\
igure"}),c(T,{onClick:()=>n.current?.close(),children:"Close"})]})]})}function el({name:e,text:t}){let n=ue(null),[o,r]=k("");X(()=>{o==="selected"&&n.current?.
select()},[o]);let s=()=>{Promise.resolve().then(()=>navigator.clipboard.writeText(t)).then(()=>r("copied"),()=>r("selected"))},i=t.length>qc&&o!=="selected";return c(
"div",{class:"copyable",children:[c("label",{class:"field",children:[e,c("textarea",{ref:n,readOnly:!0,rows:2,value:i?`${t.slice(0,qc)}\u2026`:t})]}),c(T,{label:`\
Copy: ${e}`,onClick:s,children:"Copy"}),c("small",{role:"status",children:{"":"",copied:"Copied.",selected:"Selected. Copy it with your browser."}[o]})]})}function nl({now:{catalogue:e,address:t,study:n,action:o,error:r,opening:s}}){let{name:i,source:a}=N(o),u=ue(null);X(()=>{a==="view"&&u.current?.querySelector("\
input, button")?.focus({preventScroll:!0})},[a]);let l=(a==="form"?fe.value:void 0)??t,m={options:l.options,start:vs(e&&Fe(e,l))},f=a!=="view"&&s?.judgeOutput&&
(a==="form"||t.moves.length===0);return c("div",{class:"stalled",ref:u,children:c(ie,{error:r,what:f?"work out best play":i,fields:m,children:[n&&c(T,{onClick:oo,
children:a==="form"?"Back to the last game":"Cancel"}),a==="link"&&s&&t.moves.length>0&&c(T,{onClick:()=>zt({moves:[]}),children:"Go to the start"})]})})}async function Ud({setup:{game:e}},t,n){if(e.kind.case!=="piles")return[];let{rules:o}=e.kind.value,r=t.map(i=>({game:{kind:{case:"piles",value:{values:[i],rules:o}}},
maxMoves:Number(i),maxRounds:0,omitText:!0})),s=[];for await(let{results:i}of F.batchExplain({requests:r},{signal:n}))for(let{result:a}of i){let[u=0n,l]=[t[s.length],
a.case==="explanation"?a.value.moves:[]];s.push(l.flatMap(({move:m})=>m?.kind.case==="reduce"?u-m.kind.value.count:[]))}return s}async function ol(e,t,n){let o=t.
map(({size:a=0n})=>a),r=await Ud(e,o,n),s=t.map(({size:a,value:u},l)=>({name:`size ${a}`,label:String(a),value:String(u),sources:r[l]?.map(m=>o.indexOf(m))??[]})),
i=[...s.keys()];return{cells:s,sheets:[{caption:"",lines:[i]}],order:i,bestLine:[]}}var Bd=40,rl=e=>`i=${e.remaining?.start??0}`,To=({remaining:e})=>(e?.end??0)-(e?.start??0);function en(e){return N(e.moves.find(t=>t.worth===e.net))}function Ro(e,t=0n){
return e.presentation.countsPoints?M(t):t>0n?"win":"loss"}function Fd(e,t){let n=e.shape==="row"?[rl(t),t.column].filter(Boolean).join(", "):de(Ae(t.rows.map(({
values:r})=>r)),Bd),o=!e.isSolitaire&&e.presentation.countsPoints&&t.total!==void 0;return{name:n,label:n,value:Ro(e,t.net),total:o?M(t.total):void 0,best:G(en(
t)).notation,sources:t.moves.flatMap(({next:r})=>r??[]),entry:t}}function sl(e,t){let n=t.map(a=>Fd(e,a)),o=a=>N(t[a]),r=e.shape==="row"?[...t.keys()].sort((a,u)=>To(
o(a))-To(o(u))):Pd(n),s=[];for(let a=r.at(-1);a!==void 0;a=en(o(a)).next)s.push(a);let i=e.shape==="row"?Wd(t,n):Dd(n,r.at(-1));return{cells:n,sheets:i,order:r,
bestLine:s}}function Pd(e){let t=e.map(({sources:r})=>r.length),n=e.map(()=>[]);e.forEach(({sources:r},s)=>r.forEach(i=>n[i]?.push(s)));let o=[...e.keys()].filter(
r=>t[r]===0);for(let r of o)for(let s of N(n[r]))t[s]=N(t[s])-1,t[s]===0&&o.push(s);return o}function Dd(e,t){let[n,o]=[[],new Set];for(let r=t===void 0?[]:[t];r.
length>0;)r.forEach(s=>o.add(s)),n.push({caption:n.length===0?"Now":`${te(n.length,"move")} on`,lines:[r]}),r=[...new Set(r.flatMap(s=>N(e[s]).sources))].filter(
s=>!o.has(s));return n}function Wd(e,t){let n=new Set(e.map(({toMove:s},i)=>`${s} ${t[i]?.name}`)),o=({toMove:s,minTake:i,maxTake:a})=>{let u=i===a?i:`${i} to ${a}`;
return n.size===e.length?s?`The ${J(s)} player to move`:"":`When the ${s?`${J(s)} player`:"mover"} may take ${u}`},r=new Map;return e.forEach((s,i)=>{let a=o(s);
r.set(a,(r.get(a)??new Map).set(i,s))}),_s([...r.keys()]).map(s=>Xd(s,N(r.get(s))))}function _s(e){return[...new Set(e)].sort(yt)}function Xd(e,t){let n=[...t].
map(([a,u])=>({cell:a,row:rl(u),column:u.column}));if(n.every(({column:a})=>a===""))return{caption:e,lines:[[...t.keys()]]};let o=_s(n.map(({row:a})=>a)),r=_s(n.
map(({column:a})=>a)),s=new Map(n.map(({cell:a,row:u,column:l})=>[`${u} ${l}`,a])),i=o.map(a=>r.map(u=>s.get(`${a} ${u}`)));return{caption:e,headings:{rows:o,columns:r},
lines:i}}async function il(e,t){let{setup:n,moves:o}=e,r={maxMoves:0,maxRounds:0,includeTable:!0,wholeTable:!0,includeDetails:!0},s=await F.explain({game:n.game,moves:o,
...r},{signal:t}),i=s.nimTable.length>0?await ol(e,s.nimTable,t):sl(n,s.table),a=[];return i.order.forEach((u,l)=>a[u]=l),{...i,study:e,reply:s,ranks:a}}var xe=({
cells:e},t)=>N(e[t]);var Zd=9,al=(e=0n)=>e<0n?`(${M(e)})`:`${e}`;function ul(e,t,n){let{setup:o}=e.study,r=t.next===void 0?void 0:xe(e,t.next).entry,[{gain:s=0n},{net:i=0n,total:a=0n}]=[
t,r??{}],u=Ro(o,t.worth);return o.presentation.countsPoints?n?`${M(s)} + ${al(a-i)} = ${M(s+a-i)}`:`${M(s)} ${o.isSolitaire?"+":"\u2212"} ${al(i)} = ${u}`:`${r?
`leaves a ${Ro(o,i)}`:"last move"}: ${u}`}function $d(e,{value:t,sources:n}){let o=[...new Set(n.map(r=>xe(e,r).value))].sort(yt);return n.length>0?`mex {${de(o.
join(", "),30)}} = ${t}`:`Nim-value ${t}`}function cl({model:e,cell:t,showsTotals:n}){let{entry:o}=t??{},r=o?.remaining?`: ${te(To(o),"stone")}`:"";return c("h2",
{class:"headline",tabIndex:-1,"aria-live":"polite","aria-atomic":"true",children:[c("small",{children:t?`Cell ${t.name}${r}`:"The table is empty"})," ",t?o?Y(ul(
e,en(o),n)):$d(e,t):"Start from the end of the game"]})}function Kd({study:{setup:e}},t){return e.presentation.countsPoints?t?"A move brings its points, plus wh\
at the other player leaves of the next cell: that cell\u2019s total less its margin. The best move is the one with the largest margin.":`A move is worth its poi\
nts ${e.isSolitaire?"plus the cell that it leads to":"minus the cell that it leaves to the other player"}. The cell takes the largest.`:"A cell is a win if any \
of its moves is."}function ll({model:e,cell:t,showsTotals:n,onChoose:o}){let{setup:r}=e.study,[s,i]=qe(t),a=t?.entry;if(!a)return t!==void 0&&t.sources.length>0?
c("p",{class:"hint",children:"The mex is the least number that is missing from the marked cells, which are the sizes that one move can leave."}):null;let u=a.toMove||
1,l=r.presentation.ring===!0||r.values.length>Zd;return c(U,{children:[r.shape==="row"?c(bo,{indexed:!0,scene:et(r,G(s??en(a)),u)}):c(go,{scene:{rows:a.rows.map(
({values:m})=>m),isPiles:!1,nimValues:[],mover:u}}),c("ol",{class:l?"moves terms before-stones":"moves terms",children:a.moves.map((m,f)=>{let[h,p]=[()=>i(m),()=>i(
void 0)],{next:d,worth:b}=m;return c("li",{children:c("button",{type:"button",class:"move",onClick:()=>d!==void 0&&o(d),onPointerMove:h,onPointerLeave:p,onFocus:h,
onBlur:p,children:[c("span",{class:"notation",children:G(m).notation}),c("span",{class:"move-words",children:d===void 0?"ends the game":`to ${xe(e,d).name}`}),c(
"span",{class:"leads-to",children:[b===a.net&&c("small",{children:"best"})," ",c("b",{class:b===a.net?"badge win":"badge",children:ul(e,m,n)})]})]})},f)})}),c("\
p",{class:"hint",children:Kd(e,n)})]})}var Yd={ArrowUp:[-1,0],ArrowDown:[1,0],ArrowLeft:[0,-1],ArrowRight:[0,1]},ml=8;function zd(e,t,[n,o]){let r=t.getBoundingClientRect();return[...e.querySelectorAll(
".cell")].flatMap(i=>{let{top:a,left:u}=i.getBoundingClientRect(),[l,m]=[Math.round(a-r.top),Math.round(u-r.left)],[f,h]=[l*n+m*o,Math.abs(l*o+m*n)];return f>0?
{cell:i,along:f,across:h}:[]}).sort((i,a)=>i.across-a.across||i.along-a.along)[0]?.cell}function Jd(e){let t=e?.querySelector(".chosen")?.getBoundingClientRect();
if(!e||!t)return;let n=e.getBoundingClientRect();e.scrollLeft+=Math.min(0,t.left-t.width-n.left)+Math.max(0,t.right+t.width-n.right),e.scrollTop+=Math.min(0,t.top-
t.height-n.top)+Math.max(0,t.bottom+t.height-n.bottom)}function pl(e){let t=e[0]?.split("=")[0]??"";return e.every(n=>n.startsWith(`${t}=`))?{letter:t,values:e.
map(n=>n.slice(t.length+1))}:{letter:"",values:e}}function fl({model:e,filled:t,chosen:n,showsTotals:o,onChoose:r}){let{cells:s,sheets:i,order:a,ranks:u,bestLine:l}=e,
m=new Set(n===void 0?[]:xe(e,n).sources),f=new Map(t===s.length?l.map((x,w)=>[x,w+1]):[]),h=x=>(o?xe(e,x).total:void 0)??xe(e,x).value,p=ue(null);X(()=>Jd(p.current),
[n]);let d=x=>{let w=x.altKey?void 0:Yd[x.key],W=w&&p.current&&zd(p.current,x.target,w);W&&(x.preventDefault(),W.focus(),W.click())},b=(x,w)=>{let[{name:W,label:P,
best:$},Z]=[xe(e,x),f.get(x)],R=N(u[x])<t,H=["cell",!R&&"empty",x===n&&"chosen",m.has(x)&&"source",Z&&"on-line"];return c("button",{type:"button",class:H.filter(
Boolean).join(" "),tabIndex:x===(n??a[0])?0:-1,"aria-pressed":x===n,onClick:()=>r(x),children:[c("span",{class:"spoken",children:[W,": ",!R&&"empty"]}),w&&c("sp\
an",{class:"label","aria-hidden":"true",children:P}),c("b",{children:R&&h(x)}),R&&$&&c("small",{"aria-hidden":"true",children:$}),Z&&c("i",{class:"step","aria-h\
idden":"true",children:Z}),c("span",{class:"spoken",children:[R&&$&&`, best move ${$}`,Z&&`, on the best line at ${Z}`,m.has(x)&&", used by the chosen cell"]})]},
x)},y=x=>i.reduce((w,W)=>Math.max(w,x(W)),1),[S,v]=[y(({lines:x})=>x.length),y(({headings:x})=>x?.columns.length??0)],E=a.reduce((x,w)=>Math.max(x,h(w).length),
2),I=Math.max(S,v)>ml||s.length>ml**2;return c("div",{class:`sheets ${I?"dense":""} ${i.length>1?"several":""}`,style:{"--rows":String(S),"--columns":String(v),
"--digits":String(E)},ref:p,onKeyDown:d,children:i.map(({caption:x,headings:w,lines:W})=>w?c(Hd,{caption:x,headings:w,lines:W,draw:P=>b(P,!1)},x):c("div",{class:"\
sheet-line",children:[x&&c("p",{children:x}),c("div",{children:W.flat().map(P=>P!==void 0&&b(P,!0))})]},x))})}function Hd({caption:e,headings:t,lines:n,draw:o}){
let[r,s]=[pl(t.rows),pl(t.columns)];return c("table",{children:[e&&c("caption",{children:e}),c("thead",{children:c("tr",{children:[c("td",{class:"corner",children:[
r.letter,s.letter].filter(Boolean).join("\\")}),s.values.map(i=>c("th",{scope:"col",children:i},i))]})}),c("tbody",{children:n.map((i,a)=>c("tr",{children:[c("t\
h",{scope:"row",children:r.values[a]}),i.map((u,l)=>c("td",{children:u!==void 0&&o(u)},l))]},a))})]})}function dl({study:{setup:e,position:t,explanation:n,written:o}}){let{start:r=0,end:s=0}=t.remaining??{},i=Array.from({length:e.shape==="row"?s-r:0},(l,m)=>{let f=(r+
m)%e.values.length;return{index:f,value:m===0?n.leftmostValue:e.values[f]}}),a=e.shape==="numbers"&&Ae(pe(e.game)),u=Ae(t.rows.map(({values:l})=>l));return c("d\
iv",{class:"printed worksheet",children:[c("h2",{children:e.entry.title}),c("p",{children:e.presentation.rules}),a&&c("p",{children:["The game starts from ",a,"\
."]}),a&&u&&u!==a&&c("p",{children:["The position is ",u,"."]}),o.length>0&&c("p",{children:["These moves have been played: ",o.join(" "),"."]}),c("ol",{children:i.
map(({index:l,value:m})=>c("li",{children:[c("b",{children:M(m)})," ",c("small",{children:l})]},l))})]})}var Qd=new Oe("It has too many cells. Make some moves first, or set up a smaller game.");function gl({study:e}){let{value:t,error:n}=Ie(ce(()=>il.bind(null,e),[
e]));if(t&&t.cells.length>0)return c(qd,{model:t});let o=n!==void 0&&St(n)===12;return c("section",{class:"card",children:[c("h2",{class:"headline",tabIndex:-1,
children:"The table"}),!t&&n===void 0&&c(Xe,{children:"Working out the table"}),c(ie,{error:o?Qd:n,what:"show the table"}),t&&c("p",{class:"notice",children:["N\
o move is left, so there is nothing to work out."," ",e.written.length>0&&c(T,{onClick:()=>_e([]),children:"Go to the start"})]})]})}function jd({study:{setup:e},
reply:{nimTable:t,period:n}},o,r){if(t.length>0)return`A cell holds the nim-value of a pile of the size above it, in normal play.${n&&r?` From size ${n.start} o\
n, the values repeat every ${n.length}.`:""}`;let s=e.presentation.countsPoints?e.isSolitaire?"the best score":o?"what the player to move scores in all":"how fa\
r ahead the player to move ends up":"whether the player to move wins",i=e.shape==="row"?`for the stones from i ${e.presentation.tableLegend}`:"from the position\
 above it";return`A cell holds ${s}, ${i}.`}function qd({model:e}){let{study:t,cells:n,order:o,ranks:r,bestLine:s}=e,[{filled:i,chosen:a},u]=k({filled:o.length,
chosen:o.at(-1)}),l=v=>u({filled:v,chosen:o[v-1]}),m=v=>u({filled:Math.max(i,N(r[v])+1),chosen:v}),f=i===o.length,h=n.every(({total:v})=>v!==void 0),p=q(A).address.
totals&&h,d={model:e,showsTotals:p,cell:a===void 0?void 0:xe(e,a)},[b,y]=k();X(()=>b&&print(),[b]);let S=v=>{l(v),y({})};return c("div",{class:"table-view",children:[
c("section",{class:"card cell-sum","aria-label":"The chosen cell",children:c(cl,{...d})}),c("section",{class:"card table-card","aria-label":"The table",children:[
c(dl,{study:t}),c("p",{class:"hint",children:jd(e,p,f)}),c("div",{class:"sheets-room",children:c(fl,{model:e,filled:i,chosen:a,showsTotals:p,onChoose:m})}),c("u\
l",{class:"key",children:[c("li",{children:[c("i",{class:"swatch chosen"})," chosen"]}),c("li",{hidden:n.every(({sources:v})=>v.length===0),children:[c("i",{class:"\
swatch source"})," made from"]}),c("li",{hidden:s.length===0,children:[c("i",{class:"swatch on-line"})," best play"]})]}),c("p",{class:"hint printed",children:e.
reply.recurrence})]}),c("section",{class:"card table-tools","aria-label":"Filling and printing",children:[c("div",{class:"controls",children:[c(T,{icon:"start",
label:"Empty the table",unavailable:i===0,onClick:()=>l(0)}),c(T,{icon:"back",label:"One cell back",unavailable:i===0,onClick:()=>l(i-1)}),c(T,{primary:!0,onClick:()=>l(
f?1:i+1),children:f?"Fill step by step":"Fill the next cell"}),c(T,{icon:"end",label:"Fill every cell",unavailable:f,onClick:()=>l(o.length)})]})," ",c("input",
{type:"range","aria-label":"Cells filled",min:0,max:o.length,value:i,onInput:v=>l(v.currentTarget.valueAsNumber)}),c("div",{class:"controls",children:[h&&c("sel\
ect",{"aria-label":"Cells hold",value:p?"Totals":"Margins",onChange:v=>ht({totals:v.currentTarget.value==="Totals"},"replaceState"),children:[c("option",{children:"\
Margins"}),c("option",{children:"Totals"})]}),c(T,{onClick:()=>S(o.length),children:"Print filled"}),c(T,{onClick:()=>S(0),children:"Print blank"})]})]}),c("sec\
tion",{class:"card cell-terms","aria-label":"How the cell is worked out",tabIndex:0,children:[c(ll,{...d,onChoose:m}),c("p",{class:"hint",children:e.reply.recurrence})]})]})}var eg={explore:hc,table:gl,play:Xc};function tg(e){let t=ue(e);X(()=>{let n=document.querySelector(".headline");t.current&&n&&(document.activeElement===document.
body&&n.focus({preventScroll:!0}),n.getBoundingClientRect().top<0&&n.closest(".card")?.scrollIntoView()),t.current=e??t.current},[e])}function ng(e){e.detail>1&&
e.target.closest(".move, .board")&&e.stopPropagation()}function hl(){let e=q(A),{catalogue:t,address:n,action:o,error:r}=e,s=o?.source==="form"||o?.source==="li\
nk",i=r!==void 0&&o?.source!=="typed move",a=s&&i?void 0:e.study,u=eg[n.view];return tg(a),nt(()=>{document.title=a?`${a.setup.entry.title} \xB7 stonewise`:"sto\
newise"},[a]),c(U,{children:[c("header",{class:"top",children:[c("h1",{children:[c("img",{src:"icon.svg",alt:"",width:28,height:28})," ",c("span",{children:"sto\
newise"})]}),c(og,{current:n.view}),c(tl,{study:s?void 0:a})]}),c("main",{"aria-busy":Pe(e),class:`in-${n.view}`,children:[t&&c(Mc,{now:e,catalogue:t}),i&&c(nl,
{now:e}),a&&c("div",{class:"view",inert:s||i,onClickCapture:ng,children:c(u,{study:a})}),Pe(e)&&c("div",{class:"busy",children:["Working it out\u2026 ",a&&o?.source!==
"link"&&c(T,{onClick:oo,children:"Cancel"})]})]}),c("footer",{children:["stonewise ",t?.listed.version," \xB7 ",c("a",{href:"licenses.txt",children:"Licences"})]})]})}
function og({current:e}){return c("nav",{class:"views","aria-label":"Views",children:Zr.map(t=>c("button",{type:"button","aria-current":t===e?"page":void 0,onClick:()=>ht(
{view:t},"pushState"),children:Y(t)},t))})}zt();Nt(c(hl,{}),document.getElementById("page"));
